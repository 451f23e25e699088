package parlour.games.dice.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.history.Rivalry;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.ui.setup.GameContext;

/** How two players stand over all their finished matches of Dice. */
final class RecordViewModel {
    private final GameContext context;
    /** From Player 1's side; empty until it is known. */
    private final ObjectProperty<Optional<Rivalry>> rivalry = new SimpleObjectProperty<>(Optional.empty());

    private final LatestTask lookup;

    RecordViewModel(GameContext context) {
        this.context = context;
        lookup = new LatestTask(context.services().tasks());
    }

    ObservableValue<String> line() {
        return rivalry.map(known -> known.map(this::describe).orElse(""));
    }

    /** The matches won, in the order of the seats; empty before the two have finished one. */
    ObservableValue<String> board() {
        return rivalry.map(known -> known.filter(met -> met.won() + met.lost() + met.drawn() > 0)
                .map(met -> context.words().say("rivalry.board", met.won(), met.lost()))
                .orElse(""));
    }

    /** Reads the record once every round played so far is stored. Only the latest question is answered. */
    void lookUp(Lineup players) {
        Services services = context.services();
        CompletableFuture<Boolean> saved = services.matches().allSaved();
        lookup.start(
                monitor -> {
                    saved.join();
                    return Optional.of(
                            services.history().rivalry(context.game(), players.in(Seat.ONE), players.in(Seat.TWO)));
                },
                rivalry::set);
    }

    /** Counts a match that has just ended, since storing a long one can take seconds. */
    void add(Outcome outcome) {
        rivalry.set(rivalry.get().map(known -> known.after(outcome)));
    }

    void forget() {
        lookup.cancel();
        rivalry.set(Optional.empty());
    }

    private String describe(Rivalry known) {
        Rivalry told = known.leaderFirst();
        String key = told.won() + told.drawn() == 0 ? "none" : told.won() == told.lost() ? "level" : "leads";
        return context.words()
                .say("rivalry." + key, told.player(), told.opponent(), told.won(), told.lost(), told.drawn());
    }
}
