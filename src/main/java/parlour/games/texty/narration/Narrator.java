package parlour.games.texty.narration;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Event;
import parlour.core.Seat;
import parlour.games.texty.engine.AdventureTactics;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.Way;
import parlour.games.texty.text.Line;

/** Tells what the player sees and what each move did. */
final class Narrator {
    private static final int TAUNTS = 5;

    private final TextyEngine engine;
    private final StoryText voice;
    private final AdventureNarrator adventure;

    /** Kept from before the move, because a fight's last events arrive when the monster is gone. */
    private String foe = "";

    Narrator(TextyEngine engine, StoryText voice) {
        this.engine = engine;
        this.voice = voice;
        adventure = new AdventureNarrator(engine, voice);
        noteFoe();
    }

    void look() {
        Sight sight = engine.sight();
        voice.say("room", new Coded(engine.description()));
        if (!sight.chalk().isEmpty()) {
            voice.quote("chalk", sight.chalk());
        }
        sight.occupant().ifPresent(this::introduce);
        if (!sight.floor().isEmpty()) {
            voice.say("floor", voice.items(sight.floor()));
        }
        if (!engine.adventure()) {
            tellDoors();
        }
    }

    /** Adventure tells the doors last, after any loot, and not while something bars them. */
    void tellOpenDoors() {
        if (engine.adventure()
                && engine.outcome().isEmpty()
                && engine.sight()
                        .occupant()
                        .filter(who -> !(who instanceof Sight.Riddler))
                        .isEmpty()) {
            tellDoors();
        }
    }

    List<Line> story() {
        return adventure.story();
    }

    private void tellDoors() {
        Sight sight = engine.sight();
        voice.say(
                sight.wayOut() ? "doors.exit" : "doors",
                new Coded(Stream.of(Way.LEFT, Way.FORWARD, Way.RIGHT, Way.BACK)
                        .filter(sight.doors()::contains)
                        .map(way -> (engine.adventure() ? adventure.door(way) : voice.word("way." + way)).text())
                        .collect(Collectors.joining(", "))));
    }

    void tell(Event event) {
        if (event instanceof TextyEvent.Walked walked) {
            tellArrival(walked);
        } else if (event instanceof TextyEvent.Struck struck) {
            tellBlow(struck);
        } else if (event instanceof TextyEvent.WoundUp) {
            voice.say("windUp", foe);
        } else if (event instanceof TextyEvent.Wounded wound) {
            tellWound(wound);
        } else if (event instanceof TextyEvent.Overcame overcame) {
            tellVictory(overcame.who());
        } else if (event instanceof TextyEvent.Hinted) {
            new Hints(engine, voice).give();
        } else if (event instanceof TextyEvent.Ended ended) {
            voice.say(ended.escaped() ? "escaped" : "died", foe);
        } else {
            tellQuietEvent(event);
        }
    }

    private void tellArrival(TextyEvent.Walked walked) {
        if (walked.rooms() > 1) {
            voice.say("travelled", walked.rooms() - 1);
        }
        noteFoe();
        look();
    }

    private void tellBlow(TextyEvent.Struck struck) {
        voice.say(
                struck.damage() > 0 ? "struck" : foeIsBeyond() ? "beyond" : "glanced",
                foe,
                struck.damage(),
                struck.hpLeft());
    }

    private void tellWound(TextyEvent.Wounded wound) {
        voice.say(
                "wounded" + (wound.heavy() ? ".heavy" : "") + (wound.blocked() ? ".blocked" : ""),
                foe,
                wound.damage(),
                wound.hpLeft());
    }

    private void tellGain(Item item) {
        if (engine.adventure()) {
            adventure.tellGain(item);
        } else {
            voice.say(engine.hero().isOutdoneBy(item) ? "gained.better" : "gained", voice.item(item), item.name());
        }
    }

    private void tellQuietEvent(Event event) {
        if (event instanceof TextyEvent.Mocked) {
            voice.say("mocked." + engine.moves() % TAUNTS);
        } else if (event instanceof TextyEvent.GaveUp gaveUp) {
            voice.say("gaveUp", gaveUp.answer(), gaveUp.price());
        } else if (event instanceof TextyEvent.Revealed revealed) {
            voice.say("revealed", voice.item(revealed.item()));
        } else if (event instanceof TextyEvent.Gained gained) {
            tellGain(gained.item());
        } else if (event instanceof TextyEvent.Dropped dropped) {
            voice.say("dropped", dropped.item().name());
        } else if (event instanceof TextyEvent.Equipped equipped) {
            voice.say("equipped." + equipped.item().kind(), voice.item(equipped.item()));
        } else if (event instanceof TextyEvent.Healed healed) {
            voice.say("healed", healed.hp());
        } else if (event instanceof TextyEvent.Marked marked) {
            voice.quote("marked", marked.chalk());
        } else if (event instanceof TextyEvent.Encounter encounter && encounter.result() == TextyEvent.Result.FLED) {
            voice.say("fled", encounter.opponent());
        } else {
            adventure.tell(event, foe);
        }
    }

    private void tellVictory(Sight.Occupant who) {
        if (who instanceof Sight.Foe slain) {
            voice.say(
                    slain.guardian() ? "slain.guardian" : "slain",
                    slain.monster().name());
        } else if (who instanceof Sight.Lock lock) {
            voice.say("opened", lock.key().name());
        } else {
            voice.say("solved");
        }
    }

    private void introduce(Sight.Occupant occupant) {
        if (occupant instanceof Sight.Foe met) {
            introduceFoe(met);
        } else if (occupant instanceof Sight.Riddler riddler) {
            voice.say("riddler", new Coded(riddler.question()));
            voice.say(riddler.sells() ? "riddler.sells" : "riddler.prize", TextyEngine.PRICE_OF_GIVING_UP);
            if (engine.refusal(Seat.ONE, Move.of(Move.Verb.BET)).isEmpty()) {
                voice.say("riddler.bet", TextyEngine.STAKE);
            }
        } else if (occupant instanceof Sight.Lock lock) {
            voice.say(
                    engine.hero().bag().contains(lock.key()) ? "lock.fits" : "lock",
                    lock.key().name());
        }
    }

    private void introduceFoe(Sight.Foe met) {
        Monster monster = met.monster();
        Hero hero = engine.hero();
        boolean lair = engine.adventure()
                && engine.chart().cells().get(engine.sight().room()).lair();
        voice.say(
                met.guardian() ? "foe.guardian" : lair ? "foe.lair" : "foe",
                monster.name(),
                met.hp(),
                monster.attack(),
                new Coded(monster.description()));
        adventure.tellTraits(met);
        double cost = engine.adventure()
                ? AdventureTactics.costAsArmed(hero, met)
                : Blows.cost(monster, met.hp(), hero.power(), hero.protection());
        String odds = odds(met, cost);
        boolean hasBetter = engine.adventure()
                && !odds.equals("odds.easy")
                && !odds.equals(odds(met, AdventureTactics.cost(hero, met)));
        voice.say(foeIsBeyond() ? "odds.beyond" : met.begun() ? "odds.begun" : hasBetter ? odds + ".asArmed" : odds);
        if (met.windingUp()) {
            voice.say("windUp", monster.name());
        }
    }

    private String odds(Sight.Foe met, double cost) {
        // One that runs off fights about half the fight.
        double share =
                cost / engine.hero().hp() / (met.trait() != null && met.trait().runs() ? 2 : 1);
        return share >= 1 ? "odds.deadly" : share * 3 >= 1 ? "odds.hard" : "odds.easy";
    }

    private Optional<Sight.Foe> foe() {
        return engine.sight().occupant().filter(Sight.Foe.class::isInstance).map(Sight.Foe.class::cast);
    }

    private boolean foeIsBeyond() {
        return foe().filter(met -> !engine.adventure()
                        && Blows.beyond(met.monster(), engine.hero().power()))
                .isPresent();
    }

    private void noteFoe() {
        foe().ifPresent(met -> foe = met.monster().name());
    }
}
