package parlour.games.dice.ui;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.Stake;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.words.Words;

/** A match of Dice as it is shown. A roll is saved at once, but nothing gives it away until the view lands the die. */
final class DiceViewModel {
    /** The round about to be rolled, or the last one once the match is over. */
    record Turn(int number, Seat roller, Stake stake) {}

    private final MatchViewModel<DiceSetup, DiceInput, DiceEngine> table;
    private final Match<DiceSetup, DiceInput, DiceEngine> match;
    private final Words words;
    private final RoundLog<Roll> rolls = new RoundLog<>();
    private final ReadOnlyObjectWrapper<Turn> turn = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper tumbling = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final BooleanProperty autoPlay = new SimpleBooleanProperty();

    DiceViewModel(MatchViewModel<DiceSetup, DiceInput, DiceEngine> table) {
        this.table = table;
        match = table.match();
        words = table.words();
        match.listen(event -> {
            sentence.set("");
            tumbling.set(true);
        });
        land();
    }

    MatchViewModel<?, ?, ?> table() {
        return table;
    }

    /** Newest first. */
    ObservableList<Roll> rolls() {
        return rolls.items();
    }

    ReadOnlyObjectProperty<Turn> turnProperty() {
        return turn.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty tumblingProperty() {
        return tumbling.getReadOnlyProperty();
    }

    /** What the last roll did to the score. */
    ReadOnlyStringProperty sentenceProperty() {
        return sentence.getReadOnlyProperty();
    }

    BooleanProperty autoPlayProperty() {
        return autoPlay;
    }

    ObservableValue<String> progress() {
        return turn.map(now ->
                words.say("progress", now.number(), match.header().setup().rounds()));
    }

    ObservableValue<String> need() {
        return turn.map(now -> words.say("needs." + now.roller(), table.name(now.roller())));
    }

    /** The last roll that has landed. */
    Optional<Roll> lastRoll() {
        return rolls().stream().findFirst();
    }

    /** Rolls; but while the die tumbles, only lands it. */
    void roll() {
        if (tumbling.get()) {
            land();
        } else if (table.live()) {
            match.play(DiceInput.ROLL);
        }
    }

    void finishNow() {
        while (!match.over()) {
            match.play(DiceInput.ROLL);
        }
        land();
    }

    /** Shows where the match now stands. */
    void land() {
        DiceEngine engine = match.engine();
        rolls.catchUp(engine.rolls());
        sentence.set(lastRoll().map(this::explain).orElseGet(() -> words.say("first", table.name(engine.roller()))));
        if (match.over()) {
            Roll last = lastRoll().orElseThrow();
            autoPlay.set(false);
            turn.set(new Turn(last.number(), last.roller(), last.stake()));
        } else {
            turn.set(new Turn(engine.rolls().size() + 1, engine.roller(), engine.stake()));
        }
        tumbling.set(false);
        table.catchUp();
    }

    private String explain(Roll roll) {
        String key = (roll.success() ? "won" : "lost") + (match.over() ? ".last" : "");
        return words.say(
                key, table.name(roll.roller()), roll.die(), roll.stake().points());
    }
}
