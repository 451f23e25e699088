package parlour.games.texty.narration;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Event;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.RunLog;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.Trait;
import parlour.games.texty.engine.Way;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** Tells what only Adventure has: traits, tools, what lies behind doors, and the story of the run. */
final class AdventureNarrator {
    private static final int CLOSE_CALL = 10;
    private static final int MOST_STORY_LINES = 4;

    private final TextyEngine engine;
    private final StoryText voice;

    AdventureNarrator(TextyEngine engine, StoryText voice) {
        this.engine = engine;
        this.voice = voice;
    }

    /** {@code foe} is the monster that the event may be about. */
    void tell(Event event, String foe) {
        if (event instanceof TextyEvent.Harmed harmed) {
            voice.say("harm." + harmed.harm(), foe, harmed.damage(), harmed.hpLeft());
        } else if (event instanceof TextyEvent.Noted noted) {
            voice.say("noted." + noted.incident(), foe);
        } else if (event instanceof TextyEvent.Spent spent) {
            voice.say("spent", spent.tool().name());
        } else if (event instanceof TextyEvent.Countered countered) {
            voice.say("countered", foe, voice.word("trait." + countered.trait()));
        } else if (event instanceof TextyEvent.Changed changed) {
            tellTrait("changed", changed.trait());
        } else if (event instanceof TextyEvent.Regrew regrew) {
            voice.say("regrew", foe, regrew.hp());
        } else if (event instanceof TextyEvent.Stole stole) {
            voice.say("stole", foe, stole.item().name());
        } else if (event instanceof TextyEvent.RanOff) {
            voice.say("ranOff", foe);
        }
    }

    void tellGain(Item item) {
        MazeMap chart = engine.chart();
        Optional<String> lock = IntStream.range(0, chart.cells().size())
                .filter(room -> chart.cells().get(room).visited()
                        && chart.cells().get(room).occupant().equals(Optional.of(new Sight.Lock(item))))
                .mapToObj(room -> MazeMap.label(room, chart.size()))
                .findFirst();
        String key = lock.isPresent() ? "gained.key" : item.kind() == Item.Kind.WEAPON ? "gained.weapon" : "gained";
        voice.say(key, voice.item(item), lock.orElse(item.name()));
    }

    void tellTraits(Sight.Foe foe) {
        Optional.ofNullable(foe.trait()).ifPresent(trait -> tellTrait("trait", trait));
        List<Trait> phases = foe.monster().phases();
        if (phases.size() > 1 && foe.hp() == foe.monster().hp()) {
            voice.say(
                    "phases",
                    phases.stream()
                            .skip(1)
                            .map(trait -> voice.word("trait." + trait).text())
                            .collect(Collectors.joining(voice.word("then").text())));
        }
    }

    /** A door's name, with what can be heard behind it if no one has been through. */
    Coded door(Way way) {
        Optional<Coded> sign = Optional.ofNullable(engine.beyond().get(way))
                .filter(cell -> !cell.visited())
                .map(cell -> voice.word("sign." + signOf(cell)));
        return voice.word("door", voice.word("way." + way), sign.isPresent() ? 1 : 0, sign.orElse(new Coded("")));
    }

    /** The run in a few lines. */
    List<Line> story() {
        RunLog log = engine.log();
        List<MazeMap.Cell> cells = engine.chart().cells();
        long seen = cells.stream().filter(MazeMap.Cell::visited).count();
        Stream<Optional<Coded>> lines = Stream.of(
                Optional.of(voice.word("story.start", seen, cells.size(), log.count(TextyEvent.Result.SLAIN))),
                Optional.of(engine.askedRiddles().size())
                        .filter(asked -> asked > 0)
                        .map(asked -> voice.word("story.riddles", log.count(TextyEvent.Result.SOLVED), asked)),
                log.encounters().stream()
                        .filter(each -> each.damage() > 0)
                        .collect(Collectors.groupingBy(
                                TextyEvent.Encounter::opponent,
                                LinkedHashMap::new,
                                Collectors.summingInt(TextyEvent.Encounter::damage)))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .map(worst -> voice.word("story.hardest", worst.getKey(), worst.getValue())),
                log.lairs().stream().findFirst().map(name -> voice.word("story.lair", name)),
                Optional.of(log.count(RunLog.Feat.BET))
                        .filter(won -> won > 0)
                        .map(won -> voice.word("story.bets", won)),
                Optional.of(log.lowestHp())
                        .filter(hp -> hp > 0 && hp <= CLOSE_CALL)
                        .map(hp -> voice.word("story.close", hp)),
                log.encounters().stream()
                        .filter(each -> each.result() == TextyEvent.Result.GOT_AWAY)
                        .findFirst()
                        .map(lost -> voice.word("story.gotAway", lost.opponent())));
        return lines.flatMap(Optional::stream)
                .limit(MOST_STORY_LINES)
                .flatMap(line -> Line.parse(Span.GREY, line.text()).stream())
                .toList();
    }

    private void tellTrait(String key, Trait trait) {
        Item tool = trait.tool().item();
        voice.say(
                key,
                voice.word("trait." + trait),
                voice.word("means." + trait),
                tool.name(),
                engine.hero().bag().contains(tool) ? 1 : 0);
    }

    private static String signOf(MazeMap.Cell cell) {
        if (cell.occupant().orElse(null) instanceof Sight.Foe foe) {
            return foe.guardian() ? "GUARDIAN" : cell.lair() ? "LAIR" : Objects.toString(foe.trait(), "MONSTER");
        }
        return cell.kind().name();
    }
}
