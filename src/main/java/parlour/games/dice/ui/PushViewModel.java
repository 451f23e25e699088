package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import parlour.core.Seat;
import parlour.gamepad.PadControl;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;
import parlour.match.MatchRunner;
import parlour.ui.Scheduler;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** A match of Push Your Luck as it is shown. A roll is saved at once, but nothing gives it away until the dice land. */
final class PushViewModel implements SeatControls<PushAction> {
    static final int MILLIS_BEFORE_COMPUTER = 900;
    static final int MILLIS_BEFORE_SOLVING = 500;

    private final MatchViewModel<PushSetup, PushMove, PushEngine> match;
    private final MatchRunner<PushSetup, PushMove, PushEngine> runner;
    private final Words words;
    private final Property<Boolean> showsOdds;
    private final PushReviewViewModel review;
    private final RoundLog<PushRound> rounds = new RoundLog<>();
    private final ReadOnlyObjectWrapper<PushPosition> position = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper tumbling = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final ObjectProperty<Optional<BestPlay>> bestPlay = new SimpleObjectProperty<>(Optional.empty());
    private final Scheduler scheduler;
    private final Subscription solving;
    private Consumer<PushRound> onLanding = round -> {};
    private Subscription computerMove = Subscription.EMPTY;
    private boolean closed;

    PushViewModel(MatchViewModel<PushSetup, PushMove, PushEngine> match, GameContext context) {
        this.match = match;
        runner = new MatchRunner<>(match.current());
        words = match.words();
        scheduler = context.services().scheduler();
        showsOdds = context.services().settings().flag("dice.push.odds", false);
        review = new PushReviewViewModel(match, bestPlay, context.navigator());
        match.listen(event -> played((PushRound) event));
        match.onJump(this::show);
        show();
        // Later, so that solving the game takes no core from drawing the screen.
        solving = scheduler.after(
                MILLIS_BEFORE_SOLVING,
                () -> context.services().tasks().run(BestPlay::solved, solved -> {
                    bestPlay.set(Optional.of(solved));
                    planComputerMove();
                }));
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    PushReviewViewModel review() {
        return review;
    }

    /** Newest first. */
    ObservableList<PushRound> rounds() {
        return rounds.items();
    }

    ReadOnlyObjectProperty<PushPosition> positionProperty() {
        return position.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty tumblingProperty() {
        return tumbling.getReadOnlyProperty();
    }

    ReadOnlyStringProperty sentenceProperty() {
        return sentence.getReadOnlyProperty();
    }

    Property<Boolean> showsOddsProperty() {
        return showsOdds;
    }

    /** Hears each round as it is shown, but none that a jump passes over. */
    void onLanding(Consumer<PushRound> listener) {
        onLanding = listener;
    }

    /** The faces of the last roll that has landed. */
    List<Integer> lastDice() {
        return rounds().stream()
                .map(PushRound::dice)
                .filter(dice -> !dice.isEmpty())
                .findFirst()
                .orElse(List.of(5, 2));
    }

    ObservableValue<String> progress() {
        return position.map(now -> words.say("push.target", now.target()));
    }

    /** Empty once the match is over. */
    ObservableValue<Optional<Seat>> turn() {
        return position.map(
                now -> Optional.of(now.mover()).filter(seat -> !match.current().over()));
    }

    ObservableValue<String> offer() {
        return position.map(
                now -> words.say("push.offer." + now.mover(), now.stake().points()));
    }

    ObservableValue<String> rollLabel() {
        return position.map(now -> words.say(computersTurn() ? "hurry" : "roll"));
    }

    ObservableValue<String> bankLabel() {
        return position.map(now -> words.say("push.bank", now.pot()));
    }

    ObservableValue<Boolean> cannotBank() {
        return position.map(now -> !now.canBank() || computersTurn());
    }

    /** Empty unless the player has asked for the odds. */
    ObservableValue<String> odds() {
        return Bindings.createStringBinding(
                () -> bestPlay.get()
                        .filter(solved ->
                                showsOdds.getValue() && !match.current().over())
                        .map(solved -> solved.chances(position.get()))
                        .map(chances -> words.say(
                                position.get().canBank() ? "push.odds" : "push.odds.roll",
                                chances.rolling(),
                                chances.banking()))
                        .orElse(""),
                bestPlay,
                showsOdds,
                position);
    }

    List<KeyBinding> keys() {
        boolean playing = match.inPlay().getValue();
        Seat mover = position.get().mover();
        return KeyBinding.join(
                List.of(
                        KeyBinding.anyKey(this::land).when(tumbling.get() && match.live()),
                        KeyBinding.forSeat(PushAction.ROLL.key, words.say("roll"), this, mover, PushAction.ROLL)
                                .onPad(PushAction.ROLL.pad)
                                .when(playing),
                        KeyBinding.forSeat(PushAction.BANK.key, words.say("push.bank", 0), this, mover, PushAction.BANK)
                                .onPad(PushAction.BANK.pad)
                                .when(playing),
                        KeyBinding.of("O", words.say("push.showOdds"), () -> showsOdds.setValue(!showsOdds.getValue()))
                                .onPad(PadControl.NORTH)),
                match.keys());
    }

    /** While the dice tumble, any action only lands them. On a computer's turn, a roll hurries it. */
    @Override
    public void act(Seat seat, PushAction action, double amount) {
        if (amount <= 0 || !match.live()) {
            return;
        }
        if (tumbling.get()) {
            land();
        } else if (!computersTurn()) {
            match.current().play(seat, action == PushAction.ROLL ? PushMove.ROLL : PushMove.BANK);
        } else if (action == PushAction.ROLL && computerIsReady()) {
            runner.step();
        }
    }

    /** Shows the roll that is in the air. */
    void land() {
        if (tumbling.get()) {
            showLatest();
        }
    }

    void close() {
        closed = true;
        solving.unsubscribe();
        computerMove.unsubscribe();
        match.close();
    }

    private void played(PushRound round) {
        computerMove.unsubscribe();
        if (round.move() == PushMove.BANK) {
            showLatest();
        } else if (!tumbling.get()) {
            sentence.set("");
            tumbling.set(true);
            match.preferences().sound().play(DiceSounds.TUMBLE);
        }
    }

    private void showLatest() {
        show();
        PushRound round = rounds().get(0);
        onLanding.accept(round);
        DiceSounds.of(round).ifPresent(match.preferences().sound()::play);
    }

    private void show() {
        PushEngine engine = match.current().engine();
        rounds.catchUp(engine.rounds());
        sentence.set(rounds().stream()
                .findFirst()
                .map(this::explain)
                .orElseGet(() -> words.say("first", match.name(engine.position().mover()))));
        position.set(engine.position());
        tumbling.set(false);
        match.catchUp();
        planComputerMove();
    }

    private void planComputerMove() {
        computerMove.unsubscribe();
        if (match.live()
                && !closed
                && !match.current().over()
                && !tumbling.get()
                && computersTurn()
                && computerIsReady()) {
            computerMove = scheduler.after(MILLIS_BEFORE_COMPUTER, runner::step);
        }
    }

    private boolean computersTurn() {
        return match.lineup().in(position.get().mover()).computer();
    }

    /** Perfect would hold the window if it were asked before the game is solved. */
    private boolean computerIsReady() {
        return bestPlay.get().isPresent() || !position.get().canBank();
    }

    private String explain(PushRound round) {
        boolean both = round.gain() > round.before().stake().points();
        String key = round.result() == PushRound.Result.RAISED && both
                ? "BOTH"
                : round.result().name();
        return words.say("push." + key, match.name(round.mover()), round.pot(), round.gain());
    }
}
