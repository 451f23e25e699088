package parlour.games.rps.ui;

import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.ObservableList;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.words.Words;

/** A match of Scissor Stone Cloth as it is shown. Both throws stay face down until the view reveals them. */
final class RpsViewModel {
    private final MatchViewModel<RpsSetup, Move, RpsEngine> table;
    private final Match<RpsSetup, Move, RpsEngine> match;
    private final Words words;
    private final Optional<Duel> duel;
    private final RoundLog<Exchange> exchanges = new RoundLog<>();
    private final ReadOnlyBooleanWrapper shaking = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper sentence = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper progress = new ReadOnlyStringWrapper("");

    RpsViewModel(MatchViewModel<RpsSetup, Move, RpsEngine> table) {
        this.table = table;
        match = table.match();
        words = table.words();
        duel = table.live() ? Optional.of(new Duel(match)) : Optional.empty();
        match.listen(event -> {
            sentence.set("");
            shaking.set(true);
        });
        reveal();
    }

    MatchViewModel<?, ?, ?> table() {
        return table;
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

    /** The match's length and the draws, which the score leaves out. */
    ReadOnlyStringProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    /** The last exchange that has been revealed. */
    Optional<Exchange> lastExchange() {
        return exchanges().stream().findFirst();
    }

    /** Throws; but while the last throws are still hidden, only reveals them. */
    void play(Throw shape) {
        if (shaking.get()) {
            reveal();
        } else {
            duel.ifPresent(live -> live.play(shape));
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
        shaking.set(false);
        table.catchUp();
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
