package parlour.games.texty.narration;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.core.Event;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.Way;

/** Tells what the player sees and what each move did. */
final class Narrator {
    private static final int TAUNTS = 5;

    private final TextyEngine engine;
    private final StoryText voice;

    /** Kept from before the move, because a fight's last events arrive when the monster is gone. */
    private String foe = "";

    Narrator(TextyEngine engine, StoryText voice) {
        this.engine = engine;
        this.voice = voice;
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
        voice.say(
                sight.wayOut() ? "doors.exit" : "doors",
                Stream.of(Way.LEFT, Way.FORWARD, Way.RIGHT, Way.BACK)
                        .filter(sight.doors()::contains)
                        .map(way -> voice.word("way." + way).text())
                        .collect(Collectors.joining(", ")));
    }

    void tell(Event event) {
        if (event instanceof TextyEvent.Walked) {
            noteFoe();
            look();
        } else if (event instanceof TextyEvent.Struck struck) {
            voice.say(
                    struck.damage() > 0 ? "struck" : foeIsBeyond() ? "beyond" : "glanced",
                    foe,
                    struck.damage(),
                    foe().map(Sight.Foe::hp).orElse(0));
        } else if (event instanceof TextyEvent.WoundUp) {
            voice.say("windUp", foe);
        } else if (event instanceof TextyEvent.Wounded wound) {
            voice.say(
                    "wounded" + (wound.heavy() ? ".heavy" : "") + (wound.blocked() ? ".blocked" : ""),
                    foe,
                    wound.damage(),
                    engine.hero().hp());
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

    private void tellQuietEvent(Event event) {
        if (event instanceof TextyEvent.Mocked) {
            voice.say("mocked." + engine.moves() % TAUNTS);
        } else if (event instanceof TextyEvent.GaveUp gaveUp) {
            voice.say("gaveUp", gaveUp.answer(), gaveUp.price());
        } else if (event instanceof TextyEvent.Revealed revealed) {
            voice.say("revealed", voice.item(revealed.item()));
        } else if (event instanceof TextyEvent.Gained gained) {
            voice.say(
                    engine.hero().isOutdoneBy(gained.item()) ? "gained.better" : "gained",
                    voice.item(gained.item()),
                    gained.item().name());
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
            Monster monster = met.monster();
            voice.say(
                    met.guardian() ? "foe.guardian" : "foe",
                    monster.name(),
                    met.hp(),
                    monster.attack(),
                    new Coded(monster.description()));
            int cost = Blows.cost(
                    monster, met.hp(), engine.hero().power(), engine.hero().protection());
            voice.say(
                    foeIsBeyond()
                            ? "odds.beyond"
                            : cost >= engine.hero().hp()
                                    ? "odds.deadly"
                                    : cost * 3 >= engine.hero().hp() ? "odds.hard" : "odds.easy");
            if (met.windingUp()) {
                voice.say("windUp", monster.name());
            }
        } else if (occupant instanceof Sight.Riddler riddler) {
            voice.say("riddler", new Coded(riddler.question()));
            voice.say(riddler.sells() ? "riddler.sells" : "riddler.prize", TextyEngine.PRICE_OF_GIVING_UP);
        } else if (occupant instanceof Sight.Lock lock) {
            voice.say(
                    engine.hero().bag().contains(lock.key()) ? "lock.fits" : "lock",
                    lock.key().name());
        }
    }

    private Optional<Sight.Foe> foe() {
        return engine.sight().occupant().filter(Sight.Foe.class::isInstance).map(Sight.Foe.class::cast);
    }

    private boolean foeIsBeyond() {
        return foe().filter(met -> Blows.beyond(met.monster(), engine.hero().power()))
                .isPresent();
    }

    private void noteFoe() {
        foe().ifPresent(met -> foe = met.monster().name());
    }
}
