package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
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
import javafx.util.Subscription;
import parlour.core.Lineup;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.MatchRunner;
import parlour.ui.Scheduler;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** A match of Dice as it is shown. A roll is saved at once, but nothing gives it away until the view lands the die. */
final class DiceViewModel implements SeatControls<DiceAction> {
    static final int MILLIS_BEFORE_AUTO_ROLL = 700;

    private final MatchViewModel<DiceSetup, DiceInput, DiceEngine> match;
    private final MatchRunner<DiceSetup, DiceInput, DiceEngine> runner;
    private final Scheduler scheduler;
    private final Lineup players;
    private final Words words;
    private final RoundLog<Roll> rolls = new RoundLog<>();
    private final ReadOnlyObjectWrapper<Position> position = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper tumbling = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final BooleanProperty autoPlay = new SimpleBooleanProperty();
    private final OddsViewModel odds;
    private final FairnessViewModel fairness;
    private final RecordViewModel record;
    private final BooleanBinding rollDue;
    private Subscription autoRoll = Subscription.EMPTY;

    DiceViewModel(MatchViewModel<DiceSetup, DiceInput, DiceEngine> match, GameContext context) {
        this.match = match;
        runner = new MatchRunner<>(match.current(), DiceRules.BOTH_ROLL);
        scheduler = context.services().scheduler();
        players = match.lineup();
        words = match.words();
        // Two computers play by auto-play, so that whoever watches can stop them.
        autoPlay.set(match.live() && players.people().isEmpty());
        match.listen(event -> throwDie());
        match.onJump(this::show);
        show();
        odds = new OddsViewModel(match, position, context.services().tasks());
        fairness = new FairnessViewModel(position, context.services(), words);
        record = new RecordViewModel(context);
        record.lookUp(players);
        if (match.live()) {
            match.overProperty().subscribe((before, over) -> {
                match.current().outcome().ifPresent(record::add);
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
        rollDue.subscribe(due -> {
            autoRoll.unsubscribe();
            autoRoll = due ? scheduler.after(MILLIS_BEFORE_AUTO_ROLL, this::roll) : Subscription.EMPTY;
        });
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    OddsViewModel odds() {
        return odds;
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

    ObservableValue<String> progress() {
        return position.map(now -> words.say("progress", now.round(), now.rounds()));
    }

    ObservableValue<String> stake() {
        return position.map(now -> words.say("stake", now.stake().points()));
    }

    ObservableValue<String> rollLabel() {
        return position.map(now -> words.say(computersTurn() ? "hurry" : "roll"));
    }

    /** Empty once the match is over. */
    ObservableValue<Optional<Seat>> turn() {
        return position.map(now -> Optional.of(now.roller()).filter(seat -> !now.over()));
    }

    /** What the roller needs, or that it no longer matters. */
    ObservableValue<String> need() {
        return position.map(now -> now.odds()
                .certainWinner()
                .map(seat -> words.say(match.live() ? "uncatchable.offer" : "uncatchable", match.name(seat)))
                .orElseGet(() -> words.say("needs." + now.roller(), match.name(now.roller()))));
    }

    /** Whom {@link #need} speaks of. */
    ObservableValue<Seat> needSeat() {
        return position.map(now -> now.odds().certainWinner().orElse(now.roller()));
    }

    /** The last roll that has landed. */
    Optional<Roll> lastRoll() {
        return rolls().stream().findFirst();
    }

    List<KeyBinding> keys() {
        boolean playing = match.inPlay().getValue();
        return KeyBinding.join(
                // While the die rolls by itself, its keys must still be able to stop it.
                List.of(KeyBinding.anyKey(this::land).when(tumbling.get() && !rollsItself())),
                List.of(
                        key(DiceAction.ROLL, "roll").when(playing),
                        key(DiceAction.AUTO_PLAY, "auto").when(playing),
                        key(DiceAction.FINISH, "finish").when(playing)),
                match.keys());
    }

    /** Either player may roll for the other, since a roll decides nothing. */
    @Override
    public void act(Seat seat, DiceAction action, double amount) {
        if (amount > 0) {
            switch (action) {
                case ROLL -> roll();
                case AUTO_PLAY -> autoPlay.set(!autoPlay.get());
                case FINISH -> finishNow();
            }
        }
    }

    /** Rolls; but while the die tumbles, only lands it. */
    void roll() {
        if (tumbling.get()) {
            land();
        } else if (match.live()) {
            runner.step();
        }
    }

    /** Plays the remaining rounds while the die tumbles. */
    void finishNow() {
        if (match.live()) {
            runner.run();
        }
    }

    /** Shows the roll that is in the air. */
    void land() {
        if (tumbling.get()) {
            show();
            if (!match.current().over()) {
                lastRoll()
                        .ifPresent(last ->
                                match.preferences().sound().play(last.success() ? DiceSounds.WON : DiceSounds.LOST));
            }
        }
    }

    /** Asks “Are the dice fair?”. Auto-play waits until the question is closed. */
    FairnessViewModel askIfFair() {
        // The history has a roll from the moment it is thrown, and the two counts should agree.
        land();
        fairness.open();
        return fairness;
    }

    void close() {
        fairness.close();
        autoRoll.unsubscribe();
        match.close();
    }

    private KeyBinding key(DiceAction action, String label) {
        return KeyBinding.forSeat(
                        action.key, words.say(label), this, position.get().roller(), action)
                .onPad(action.pad);
    }

    /** Whether this turn needs no one: it is the computer's against a person, or auto-play is on. */
    private boolean rollsItself() {
        return match.live() && !position.get().over() && (autoPlay.get() || computersTurn());
    }

    private boolean computersTurn() {
        Seat roller = position.get().roller();
        return players.in(roller).computer() && !players.in(roller.other()).computer();
    }

    private void throwDie() {
        if (!tumbling.get()) {
            sentence.set("");
            tumbling.set(true);
            match.preferences().sound().play(DiceSounds.TUMBLE);
        }
    }

    private void show() {
        DiceEngine engine = match.current().engine();
        rolls.catchUp(engine.rolls());
        sentence.set(lastRoll().map(this::explain).orElseGet(() -> words.say("first", match.name(engine.roller()))));
        if (match.current().over()) {
            autoPlay.set(false);
        }
        position.set(Position.of(engine, match.current().header().setup().rounds()));
        tumbling.set(false);
        match.catchUp();
    }

    private String explain(Roll roll) {
        String key = (roll.success() ? "won" : "lost") + (match.current().over() ? ".last" : "");
        return words.say(
                key, match.name(roll.roller()), roll.die(), roll.stake().points());
    }
}
