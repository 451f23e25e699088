package parlour.games.rps.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.explanation.Explainer;
import parlour.games.rps.opponent.OpponentAgent;
import parlour.games.rps.explanation.Tendency;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.ui.play.Instalments;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.words.Words;

/** A match of Scissor Stone Cloth as it is shown. Both throws stay face down until the view reveals them. */
final class RpsViewModel {
    /** As many rounds as Oracle lives through in a few milliseconds. */
    private static final int ROUNDS_A_TURN = 200;

    private final MatchViewModel<RpsSetup, RpsInput, RpsEngine> table;
    private final Match<RpsSetup, RpsInput, RpsEngine> match;
    private final Words words;
    private final MatchRunner<RpsSetup, RpsInput, RpsEngine> runner;
    private final OpponentAgent opponent;
    private final Executor fx;
    private final Property<Boolean> usuallyAsks;
    private final RoundLog<Exchange> exchanges = new RoundLog<>();
    private final ReadOnlyBooleanWrapper shaking = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper note = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<Mood> mood = new ReadOnlyObjectWrapper<>(Mood.WAITING);
    private final ReadOnlyObjectWrapper<List<String>> why = new ReadOnlyObjectWrapper<>(List.of());
    private boolean recalling;
    private boolean closed;

    /** A throw that waits for the opponent to finish recalling the match. */
    private @Nullable Throw early;

    /** {@code usuallyAsks} keeps "Why?" open from one match to the next, and across a replay's jumps. */
    RpsViewModel(MatchViewModel<RpsSetup, RpsInput, RpsEngine> table, Property<Boolean> usuallyAsks, Executor fx) {
        this.fx = fx;
        this.table = table;
        this.usuallyAsks = usuallyAsks;
        match = table.match();
        words = table.words();
        opponent = new OpponentAgent(match);
        runner = new MatchRunner<>(match, Map.of(Seat.TWO, opponent));
        if (table.live()) {
            // The computer's throw is down before the person chooses.
            runner.run();
        }
        match.listen(event -> {
            sentence.set("");
            shaking.set(true);
        });
        table.overProperty().subscribe((before, over) -> tell());
        reveal();
        if (table.live()) {
            recall();
        }
    }

    MatchViewModel<?, ?, ?> table() {
        return table;
    }

    Rival rival() {
        return Rival.of(match.header().lineup().in(Seat.TWO)).orElseThrow();
    }

    /** Newest first. */
    ObservableList<Exchange> exchanges() {
        return exchanges.items();
    }

    /** True between the person's throw and the reveal. */
    ReadOnlyBooleanProperty shakingProperty() {
        return shaking.getReadOnlyProperty();
    }

    ReadOnlyStringProperty sentenceProperty() {
        return sentence.getReadOnlyProperty();
    }

    /** That the next throw is down; or at the end, Creature's secret. */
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

    List<Tendency> tendencies() {
        return Tendency.in(match.engine().exchanges());
    }

    /** The last exchange that has been revealed. */
    Optional<Exchange> lastExchange() {
        return exchanges().stream().findFirst();
    }

    /** Throws; but while the last throws are still hidden, only reveals them. */
    void play(Throw shape) {
        if (shaking.get()) {
            reveal();
        } else if (recalling) {
            early = shape;
        } else if (table.live()) {
            runner.play(Seat.ONE, RpsInput.human(shape));
        }
    }

    /** Opens or closes the answer to "Why?". */
    void askWhy() {
        if (shaking.get()) {
            reveal();
        }
        boolean asking = why.get().isEmpty();
        answer(asking);
        if (!match.over()) {
            usuallyAsks.setValue(asking);
        }
    }

    void reveal() {
        exchanges.catchUp(match.engine().exchanges());
        sentence.set(lastExchange().map(this::explain).orElseGet(() -> words.say("choose", table.name(Seat.TWO))));
        Score score = match.engine().score();
        int draws = exchanges().size() - score.one() - score.two();
        progress.set(words.say(
                table.endless() ? "progress.endless" : "progress.firstTo",
                draws,
                match.header().setup().firstTo()));
        tell();
        shaking.set(false);
        table.catchUp();
    }

    void close() {
        closed = true;
        table.close();
    }

    /** Brings up to date all that the end of the match changes too. The habits then take the place of "Why?". */
    private void tell() {
        mood.set(match.outcome()
                .or(() -> lastExchange().map(last -> last.result().outcome()))
                .map(Mood::after)
                .orElse(Mood.WAITING));
        answer(usuallyAsks.getValue() && !match.over());
        if (match.over()) {
            note.set(new HabitReport(words)
                    .secret(match.header().lineup(), match.engine().exchanges())
                    .orElse(""));
        } else {
            note.set(exchanges().isEmpty() ? words.name("line", rival()) : words.say("faceDown"));
        }
    }

    private void answer(boolean asked) {
        if (!asked) {
            why.set(List.of());
        } else if (opponent.behind() < ROUNDS_A_TURN) {
            why.set(new Explainer(words).why(match, opponent));
        } else {
            why.set(List.of(HabitReport.withInsight(words).say("why.recalling")));
            recall();
        }
    }

    /** After resuming, or a jump in a replay, the opponent may have thousands of rounds to live through again. */
    private void recall() {
        if (!recalling && opponent.behind() >= ROUNDS_A_TURN) {
            recalling = true;
            Instalments.run(fx, ROUNDS_A_TURN, () -> !closed && opponent.recall(), this::recalled);
        }
    }

    private void recalled() {
        recalling = false;
        // During a shake the answer would give the round away. The reveal brings it.
        if (closed || shaking.get()) {
            return;
        }
        answer(!why.get().isEmpty());
        if (early != null) {
            play(early);
            early = null;
        }
    }

    private String explain(Exchange exchange) {
        return exchange.result()
                .outcome()
                .winner()
                .map(seat -> words.say(
                        "takes",
                        words.name("beats", seat.pick(exchange.human(), exchange.computer())),
                        table.name(seat)))
                .orElseGet(() -> words.say("same", words.name("word", exchange.human())));
    }
}
