package parlour.games.rps.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.games.rps.RpsPresets;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.explanation.Explainer;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.explanation.Tendency;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.match.MatchRunner;
import parlour.presets.Rival;
import parlour.ui.LatestTask;
import parlour.ui.Mood;
import parlour.ui.Tasks;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.words.Words;

/** A match of Scissor Stone Cloth as it is shown. Both throws stay face down until the view reveals them. */
final class RpsViewModel implements SeatControls<RpsAction> {
    /** As many rounds as Oracle goes through in a few milliseconds. */
    private static final int QUICK_RECALL = 200;

    private final MatchViewModel<RpsSetup, RpsInput, RpsEngine> match;
    private final Words words;
    private final LatestTask recalling;
    private final Property<Boolean> usuallyAsks;
    private final RoundLog<Exchange> exchanges = new RoundLog<>();
    private final GuessViewModel guessing;
    private final ReadOnlyBooleanWrapper shaking = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Optional<Exchange>> lastExchange =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper note = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<Mood> mood = new ReadOnlyObjectWrapper<>(Mood.WAITING);
    private final ReadOnlyObjectWrapper<List<String>> why = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Tendency>> habits = new ReadOnlyObjectWrapper<>(List.of());

    /** Null until it is needed, and while it recalls the match. */
    private @Nullable OpponentAgent opponent;

    /** A throw that waits for the opponent to finish recalling the match. */
    private @Nullable Throw early;

    /** {@code usuallyAsks} keeps "Why?" open from one match to the next. */
    RpsViewModel(MatchViewModel<RpsSetup, RpsInput, RpsEngine> match, Property<Boolean> usuallyAsks, Tasks tasks) {
        this.match = match;
        this.usuallyAsks = usuallyAsks;
        words = HabitReport.withInsight(match.words());
        recalling = new LatestTask(tasks);
        guessing = new GuessViewModel(match, exchanges());
        guessing.replyProperty().subscribe((before, now) -> {
            if (!shaking.get()) {
                tell();
            }
        });
        match.listen(event -> shake());
        match.onJump(() -> {
            recalling.cancel();
            opponent = null;
            show();
        });
        match.overProperty().subscribe((before, over) -> tell());
        show();
        if (match.live()) {
            // The computer's throw is down before the person chooses.
            runner().ifPresent(MatchRunner::run);
        }
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    /** The game's, with those for reasons and habits. */
    Words words() {
        return words;
    }

    boolean knowsSecret() {
        return match.current().over() || guessing.isNamed();
    }

    GuessViewModel guessing() {
        return guessing;
    }

    /** A rival has a face of their own. */
    String portrait() {
        return RpsPresets.rivalOf(match.lineup().in(Seat.TWO)).map(Rival::name).orElse(kind().playerName());
    }

    OpponentKind kind() {
        return OpponentKind.of(match.lineup().in(Seat.TWO)).orElseThrow();
    }

    /** Newest first. */
    ObservableList<Exchange> exchanges() {
        return exchanges.items();
    }

    /** True between the person's throw and the reveal. */
    ReadOnlyBooleanProperty shakingProperty() {
        return shaking.getReadOnlyProperty();
    }

    /** The last exchange that has been revealed. */
    ReadOnlyObjectProperty<Optional<Exchange>> lastExchangeProperty() {
        return lastExchange.getReadOnlyProperty();
    }

    ReadOnlyStringProperty sentenceProperty() {
        return sentence.getReadOnlyProperty();
    }

    /** That the next throw is down, or how a guess went; or at the end, Creature's secret. */
    ReadOnlyStringProperty noteProperty() {
        return note.getReadOnlyProperty();
    }

    /** The match's length and the draws, which the score leaves out. */
    ReadOnlyStringProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Mood> moodProperty() {
        return mood.getReadOnlyProperty();
    }

    /** The answer about the last revealed round and then its clues, or nothing while no one asks. */
    ReadOnlyObjectProperty<List<String>> whyProperty() {
        return why.getReadOnlyProperty();
    }

    /** The person's habits, once the match is over and unless "Why?" has their place. Otherwise none. */
    ReadOnlyObjectProperty<List<Tendency>> habitsProperty() {
        return habits.getReadOnlyProperty();
    }

    /** Whether there is an answer to "Why?" to show, or any habits. */
    ObservableValue<Boolean> hasInsight() {
        return why.flatMap(lines -> habits.map(found -> !lines.isEmpty() || !found.isEmpty()));
    }

    List<KeyBinding> keys() {
        List<KeyBinding> keys =
                new ArrayList<>(List.of(KeyBinding.anyKey(this::reveal).when(shaking.get())));
        for (RpsAction action : RpsAction.values()) {
            boolean playing = match.inPlay().getValue();
            keys.add(KeyBinding.forSeat(action.key(), words.name("word", action.shape), this, Seat.ONE, action)
                    .onPad(action.pad)
                    .when(playing));
            keys.add(KeyBinding.forSeat("Numpad " + action.key(), "", this, Seat.ONE, action)
                    .when(playing));
        }
        return KeyBinding.join(keys, match.keys());
    }

    @Override
    public void act(Seat seat, RpsAction action, double amount) {
        if (amount > 0) {
            play(action.shape);
        }
    }

    /** Throws; but while the last throws are still hidden, only reveals them. */
    void play(Throw shape) {
        if (shaking.get()) {
            reveal();
        } else if (match.live()) {
            runner().ifPresentOrElse(runner -> runner.play(Seat.ONE, RpsInput.human(shape)), () -> early = shape);
        }
    }

    /** Opens or closes the answer to "Why?". */
    void askWhy() {
        reveal();
        boolean asking = why.get().isEmpty();
        answer(asking);
        if (!match.current().over()) {
            usuallyAsks.setValue(asking);
        }
    }

    /** Turns over the throws that are hidden. */
    void reveal() {
        if (shaking.get()) {
            show();
            if (!match.current().over()) {
                lastExchange.get().ifPresent(last -> match.preferences().sound().play(RpsSounds.of(last.result())));
            }
        }
    }

    void close() {
        recalling.cancel();
        match.close();
    }

    private List<Exchange> played() {
        return match.current().engine().exchanges();
    }

    private void shake() {
        if (!shaking.get()) {
            sentence.set("");
            shaking.set(true);
            match.preferences().sound().play(RpsSounds.SHAKE);
        }
    }

    private void show() {
        exchanges.catchUp(played());
        lastExchange.set(exchanges().stream().findFirst());
        sentence.set(lastExchange
                .get()
                .map(last -> RoundText.result(match, last.human(), last.computer()))
                .orElseGet(() -> words.say("choose", match.name(Seat.TWO))));
        progress.set(RoundText.progress(
                words,
                match.current().header().setup(),
                played().size(),
                match.current().engine().score()));
        tell();
        shaking.set(false);
        match.catchUp();
    }

    /** Brings up to date all that the end of the match changes too. */
    private void tell() {
        boolean over = match.current().over();
        mood.set(match.current()
                .outcome()
                .or(() -> lastExchange.get().map(last -> last.result().outcome()))
                .map(Mood::after)
                .orElse(Mood.WAITING));
        answer(usuallyAsks.getValue() && !over);
        if (over) {
            note.set(new HabitReport(words).secret(match.lineup(), played()).orElse(""));
        } else if (!guessing.replyProperty().get().isEmpty()) {
            note.set(guessing.replyProperty().get());
        } else {
            note.set(played().isEmpty() ? words.name("line", kind()) : words.say("faceDown"));
        }
    }

    private void answer(boolean asked) {
        why.set(
                asked
                        ? opponent()
                                .map(agent -> new Explainer(words).why(match.current(), agent, guessing.isNamed()))
                                .orElse(List.of(words.say("why.recalling")))
                        : List.of());
        habits.set(match.current().over() && !asked ? Tendency.in(played()) : List.of());
    }

    private Optional<MatchRunner<RpsSetup, RpsInput, RpsEngine>> runner() {
        return opponent().map(agent -> new MatchRunner<>(match.current(), Map.of(Seat.TWO, agent)));
    }

    /** Empty while it goes through the match again, which after resuming or a jump may be thousands of rounds. */
    private Optional<OpponentAgent> opponent() {
        if (!recalling.running().get()) {
            OpponentAgent agent = opponent == null ? new OpponentAgent(match.current()) : opponent;
            opponent = agent;
            if (agent.behind() >= QUICK_RECALL) {
                opponent = null;
                List<Exchange> rounds = List.copyOf(played());
                recalling.start(monitor -> agent.recall(rounds, monitor::isCancelled), this::recalled);
            }
        }
        return Optional.ofNullable(opponent);
    }

    private void recalled(OpponentAgent agent) {
        opponent = agent;
        // During a shake the answer would give the round away. The reveal brings it.
        if (!shaking.get()) {
            answer(!why.get().isEmpty());
        }
        if (match.live()) {
            runner().ifPresent(MatchRunner::run);
        }
        Optional.ofNullable(early).ifPresent(this::play);
        early = null;
    }
}
