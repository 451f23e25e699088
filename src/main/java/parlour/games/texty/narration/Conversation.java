package parlour.games.texty.narration;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Seat;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.parser.Parsed;
import parlour.games.texty.parser.Parser;
import parlour.games.texty.text.Line;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.words.Words;

/** A match of Texty as a conversation: lines go in, and coloured lines come out. */
public final class Conversation {
    private final MatchRunner<TextySetup, Move, TextyEngine> runner;
    private final TextyEngine engine;
    private final StoryText voice;
    private final Narrator narrator;
    private final Parser parser;
    private boolean explaining;

    /** Every event of the match is told to {@code out}, whoever plays the move. */
    public Conversation(Match<TextySetup, Move, TextyEngine> match, Words words, Consumer<Line> out) {
        runner = new MatchRunner<>(match);
        engine = match.engine();
        voice = new StoryText(words.getLocale(), engine.adventure(), out);
        narrator = new Narrator(engine, voice);
        parser = new Parser(engine);

        match.listen(narrator::tell);
    }

    /** Tells the goal and the room. */
    public void open() {
        open(engine.moves() == 0 ? "goal" : "goal.again");
    }

    /** Tells the goal as if nothing had been played yet. */
    public void openAfresh() {
        open("goal");
    }

    /** Plays the line's commands in turn, as far as the first that goes wrong. */
    public Reply type(String line) {
        for (String command : parser.commands(line)) {
            Parsed parsed = parser.parse(command);
            explaining = parsed == Parsed.Query.HELP;
            Reply reply = parsed instanceof Parsed.Query query ? answer(query) : Reply.NONE;
            if (reply != Reply.NONE || !follow(parsed) || engine.outcome().isPresent()) {
                return reply;
            }
        }
        return Reply.NONE;
    }

    /** Whole lines that could replace what has been typed so far. */
    public List<String> completions(String typed) {
        return parser.completions(typed);
    }

    /** Whether a reply's last lines are those to act on: Adventure ends each with the odds or the doors. */
    public boolean endsWithAChoice() {
        return engine.adventure() && engine.riddle().isEmpty() && !explaining;
    }

    /** The run's figures or its story, for its end. */
    public List<Line> figures() {
        if (engine.adventure()) {
            return narrator.story();
        }
        List<MazeMap.Cell> cells = engine.chart().cells();
        return voice.lines(
                "figures",
                cells.stream().filter(MazeMap.Cell::visited).count(),
                cells.size(),
                engine.moves(),
                engine.log().count(TextyEvent.Result.SLAIN),
                engine.log().count(TextyEvent.Result.SOLVED),
                engine.log().count(TextyEvent.Result.OPENED),
                engine.hero().hp());
    }

    private void open(String goal) {
        voice.say(goal);
        if (engine.adventure()
                && engine.moves() == 0
                && !engine.hero().belongings().isEmpty()) {
            voice.say("kit", voice.items(engine.hero().belongings()));
        }
        look();
    }

    private void look() {
        narrator.look();
        narrator.tellOpenDoors();
    }

    /** Says whether the next command of a chain still makes sense. */
    private boolean follow(Parsed parsed) {
        if (parsed instanceof Parsed.Play play) {
            return play(play.move());
        }
        if (parsed instanceof Parsed.ByCompass compass) {
            voice.say("compass", voice.word("compass." + compass.point()), voice.word("way." + compass.way()));
            return play(Move.go(compass.way()));
        }
        if (parsed instanceof Parsed.Examine examine) {
            Item item = examine.item();
            voice.say("examine", voice.item(item), new Coded(item.description()));
            Optional.ofNullable(item.style()).ifPresent(style -> voice.say("about." + style));
        } else if (parsed instanceof Parsed.Puzzled puzzled) {
            voice.say("puzzled." + puzzled.key(), puzzled.about(), puzzled.instead(), new Coded(engine.description()));
            return false;
        }
        return true;
    }

    private boolean play(Move move) {
        Sight before = engine.sight();
        Optional<String> refusal = runner.play(Seat.ONE, move);
        refusal.ifPresent(reason -> voice.say("no." + reason.replace(' ', '-')));
        Sight after = engine.sight();
        if (refusal.equals(Optional.of("no door"))
                || before.room() != after.room()
                || before.occupant().isPresent() != after.occupant().isPresent()) {
            narrator.tellOpenDoors();
        }
        return refusal.isEmpty();
    }

    private Reply answer(Parsed.Query query) {
        Hero hero = engine.hero();
        switch (query) {
            case LOOK -> look();
            case HELP -> voice.say("help");
            case HINT -> play(Move.of(Move.Verb.HINT));
            case INVENTORY ->
                voice.say(
                        "inventory",
                        hero.hp(),
                        hero.maxHp(),
                        listed(hero.weapon().stream().toList()),
                        listed(hero.armour().stream().toList()),
                        listed(hero.bag()));
            case MAP -> {
                if (engine.adventure() || hero.bag().stream().anyMatch(item -> item.kind() == Item.Kind.MAP)) {
                    return Reply.MAP;
                }
                voice.say("noMap");
            }
            case QUIT -> {
                return Reply.QUIT;
            }
        }
        return Reply.NONE;
    }

    private Coded listed(List<Item> items) {
        return items.isEmpty() ? voice.word("nothing") : voice.items(items);
    }
}
