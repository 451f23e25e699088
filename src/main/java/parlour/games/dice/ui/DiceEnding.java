package parlour.games.dice.ui;

import java.util.List;
import parlour.audio.Effect;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.ui.play.Ending;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** How a match of Classic ends. */
record DiceEnding(MatchViewModel<DiceSetup, DiceInput, DiceEngine> match) implements Ending {
    @Override
    public String highlight() {
        Words words = match.words();
        List<Roll> rolls = match.current().engine().rolls();
        if (rolls.isEmpty() || match.winner().isEmpty()) {
            return "";
        }
        Seat winner = match.winner().orElseThrow();
        if (rolls.get(rolls.size() - 1).before().leader() != Outcome.wonBy(winner)) {
            return words.say("end.lastRoll");
        }
        return Ending.comeback(rolls.stream().map(Roll::after), winner, 1)
                .map(worst -> words.say("end.behind", match.name(winner), worst.two() - worst.one()))
                .orElseGet(() -> words.say("end.neverBehind", match.name(winner)));
    }

    @Override
    public Effect fanfare() {
        return DiceSounds.FANFARE;
    }
}
