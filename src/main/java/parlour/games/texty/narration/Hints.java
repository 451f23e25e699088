package parlour.games.texty.narration;

import java.util.List;
import parlour.games.texty.engine.AdventureTactics;
import parlour.games.texty.engine.AnswerWords;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Tactics;
import parlour.games.texty.engine.TextyEngine;

/** Answers "hint": a clue to the riddle here, a little plainer each time, or else the sensible next step. */
final class Hints {
    private final TextyEngine engine;
    private final StoryText voice;

    Hints(TextyEngine engine, StoryText voice) {
        this.engine = engine;
        this.voice = voice;
    }

    void give() {
        engine.riddle().ifPresentOrElse(this::clue, this::advice);
    }

    private void clue(Riddle riddle) {
        int asked = engine.hintsTaken() - 1;
        List<String> letters =
                AnswerWords.letters(Marking.alone(riddle.answers().get(0)));
        int digits = String.join("", letters).matches("\\d+") ? 1 : 0;
        if (asked < riddle.hints().size()) {
            voice.say("hint.riddle", new Coded(riddle.hints().get(asked)));
        } else if (asked == riddle.hints().size()) {
            voice.say("hint.length", letters.size(), digits);
        } else {
            int shown = Math.min(asked - riddle.hints().size(), (letters.size() + 1) / 2);
            voice.say("hint.start", String.join("", letters.subList(0, shown)), letters.size(), digits);
        }
    }

    private void advice() {
        Sight sight = engine.sight();
        Hero hero = engine.hero();
        Sight.Occupant occupant = sight.occupant().orElse(null);
        if (occupant instanceof Sight.Foe foe) {
            adviseFight(foe);
        } else if (occupant instanceof Sight.Lock lock) {
            voice.say(
                    hero.bag().contains(lock.key()) ? "lock.fits" : "hint.key",
                    lock.key().name());
        } else if (!sight.floor().isEmpty()) {
            voice.say("hint.take");
        } else {
            (engine.adventure() ? Tactics.mend(hero) : Tactics.prepare(hero))
                    .ifPresentOrElse(
                            move -> voice.say("hint.use", move.what()),
                            () -> voice.say(sight.wayOut() ? "hint.out" : "hint.explore"));
        }
    }

    private void adviseFight(Sight.Foe foe) {
        Hero hero = engine.hero();
        if (engine.adventure()) {
            voice.say("hint.fight", AdventureTactics.fight(hero, foe).command());
        } else {
            voice.say(
                    Blows.beyond(foe.monster(), hero.power())
                            ? "odds.beyond"
                            : foe.windingUp() ? "hint.defend" : "hint.attack");
        }
    }
}
