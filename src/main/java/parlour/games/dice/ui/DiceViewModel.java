package parlour.games.dice.ui;

import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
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
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.ui.play.Instalments;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** A match of Dice as it is shown. A roll is saved at once, but nothing gives it away until the view lands the die. */
final class DiceViewModel {
    /** As many rolls as are played and handed to the journal in a few milliseconds. */
    private static final int ROLLS_A_TURN = 500;

    private final MatchViewModel<DiceSetup, DiceInput, DiceEngine> table;
    private final Match<DiceSetup, DiceInput, DiceEngine> match;
    private final MatchRunner<DiceSetup, DiceInput, DiceEngine> runner;
    private final Lineup players;
    private final Words words;
    private final RoundLog<Roll> rolls = new RoundLog<>();
    private final ReadOnlyObjectWrapper<Position> position = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper tumbling = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final BooleanProperty autoPlay = new SimpleBooleanProperty();
    private final OddsViewModel tug;
    private final FairnessViewModel fairness;
    private final RecordViewModel record;
    private final BooleanBinding rollDue;
    private final Executor fx;
    private boolean finishing;

    DiceViewModel(MatchViewModel<DiceSetup, DiceInput, DiceEngine> table, GameContext context) {
        this.table = table;
        match = table.match();
        runner = new MatchRunner<>(match, DiceRules.BOTH_ROLL);
        players = match.header().lineup();
        words = table.words();
        fx = context.services().fx();
        // Two computers play by auto-play, so that whoever watches can stop them.
        autoPlay.set(table.live() && players.people().isEmpty());
        match.listen(event -> {
            sentence.set("");
            tumbling.set(true);
        });
        land();
        tug = new OddsViewModel(table, position, context.services());
        fairness = new FairnessViewModel(position, context.services(), words);
        record = new RecordViewModel(context);
        record.lookUp(players);
        if (table.live()) {
            table.overProperty().subscribe((before, over) -> {
                match.outcome().ifPresent(record::add);
                record.lookUp(players);
            });
        }
        rollDue = Bindings.createBooleanBinding(
                () -> rollsItself()
                        && !tumbling.get()
                        && !fairness.openProperty().get(),
                position,
                autoPlay,
                tumbling,
                fairness.openProperty());
    }

    MatchViewModel<?, ?, ?> table() {
        return table;
    }

    OddsViewModel tug() {
        return tug;
    }

    FairnessViewModel fairness() {
        return fairness;
    }

    RecordViewModel record() {
        return record;
    }

    /** Newest first. */
    ObservableList<Roll> rolls() {
        return rolls.items();
    }

    ReadOnlyObjectProperty<Position> positionProperty() {
        return position.getReadOnlyProperty();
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

    /** Whether the view should roll after a moment, without being asked. */
    ObservableValue<Boolean> rollDue() {
        return rollDue;
    }

    /** Whether this turn needs no one: it is the computer's against a person, or auto-play is on. */
    boolean rollsItself() {
        return table.live() && !position.get().over() && (autoPlay.get() || computersTurn());
    }

    boolean computersTurn() {
        Seat roller = position.get().roller();
        return players.in(roller).computer() && !players.in(roller.other()).computer();
    }

    ObservableValue<String> progress() {
        return position.map(now -> words.say("progress", now.round(), now.rounds()));
    }

    /** What the roller needs, or that it no longer matters. */
    ObservableValue<String> need() {
        return position.map(now -> now.odds()
                .certainWinner()
                .map(seat -> words.say(table.live() ? "uncatchable.offer" : "uncatchable", table.name(seat)))
                .orElseGet(() -> words.say("needs." + now.roller(), table.name(now.roller()))));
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
            runner.step();
        }
    }

    /** Plays the remaining rounds while the die tumbles. */
    void finishNow() {
        if (table.live() && !finishing) {
            finishing = true;
            Instalments.run(fx, ROLLS_A_TURN, runner::step, this::finished);
        }
    }

    /** Shows where the match now stands. During a finish that waits for the last roll. */
    void land() {
        if (finishing) {
            return;
        }
        DiceEngine engine = match.engine();
        rolls.catchUp(engine.rolls());
        sentence.set(lastRoll().map(this::explain).orElseGet(() -> words.say("first", table.name(engine.roller()))));
        if (match.over()) {
            autoPlay.set(false);
        }
        position.set(Position.of(engine, match.header().setup().rounds()));
        tumbling.set(false);
        table.catchUp();
    }

    /** A finish that has been asked for is never left half done. */
    void close() {
        while (finishing) {
            finishing = runner.step();
        }
        fairness.close();
        table.close();
    }

    private void finished() {
        if (finishing) {
            finishing = false;
            land();
        }
    }

    private String explain(Roll roll) {
        String key = (roll.success() ? "won" : "lost") + (match.over() ? ".last" : "");
        return words.say(
                key, table.name(roll.roller()), roll.die(), roll.stake().points());
    }
}
