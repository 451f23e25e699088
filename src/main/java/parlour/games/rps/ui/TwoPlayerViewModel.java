package parlour.games.rps.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Showdown;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.TwoPlayerEngine;
import parlour.ui.Scheduler;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundLog;
import parlour.words.Words;

/** A match between two people as it is shown. Each throw lies face down until both are made, and a moment more. */
final class TwoPlayerViewModel implements SeatControls<RpsAction> {
    static final int MILLIS_OF_SUSPENSE = 600;

    /** A key this soon after the throws are turned over is a late bluff, not the next throw. */
    static final int MILLIS_TO_LOOK = 400;

    private final MatchViewModel<RpsSetup, Throw, TwoPlayerEngine> match;
    private final Words words;
    private final Scheduler scheduler;
    private final RoundLog<Showdown> rounds = new RoundLog<>();
    private final ReadOnlyObjectWrapper<TableState> table = new ReadOnlyObjectWrapper<>();
    private Subscription suspense = Subscription.EMPTY;
    private boolean justTurned;

    /**
     * What lies on the table.
     *
     * @param faceDown the seats whose next throws are made
     * @param shown the last round, until someone throws again
     */
    record TableState(Set<Seat> faceDown, Optional<Showdown> shown) {}

    TwoPlayerViewModel(MatchViewModel<RpsSetup, Throw, TwoPlayerEngine> match, Scheduler scheduler) {
        this.match = match;
        this.scheduler = scheduler;
        words = match.words();
        match.listen(event -> holdBoth());
        match.onJump(this::show);
        show();
    }

    static String key(Seat seat, RpsAction action) {
        return seat.pick(List.of("A", "S", "D"), List.of("J", "K", "L")).get(action.shape.number());
    }

    MatchViewModel<?, ?, ?> match() {
        return match;
    }

    /** Newest first. */
    ObservableList<Showdown> rounds() {
        return rounds.items();
    }

    ReadOnlyObjectProperty<TableState> tableProperty() {
        return table.getReadOnlyProperty();
    }

    ObservableValue<String> progress() {
        return table.map(now -> RoundText.progress(
                words,
                match.current().header().setup(),
                rounds().size(),
                rounds().stream().findFirst().map(Showdown::after).orElse(Score.NIL)));
    }

    ObservableValue<String> sentence() {
        return table.map(now -> now.shown()
                .map(round -> RoundText.result(match, round.one(), round.two()))
                .orElseGet(() -> switch (now.faceDown().size()) {
                    case 0 -> words.say("two.begin");
                    case 1 ->
                        words.say(
                                "two.waiting",
                                match.name(now.faceDown().iterator().next().other()));
                    default -> words.say("two.both");
                }));
    }

    List<KeyBinding> keys() {
        List<KeyBinding> keys = new ArrayList<>();
        for (Seat seat : Seat.BOTH) {
            for (RpsAction action : RpsAction.values()) {
                keys.add(KeyBinding.forSeat(key(seat, action), words.name("word", action.shape), this, seat, action)
                        .onPad(action.pad)
                        .when(match.inPlay().getValue()));
            }
        }
        return KeyBinding.join(keys, match.keys());
    }

    /** Only a seat's first key counts, so more may be pressed to mislead the other. */
    @Override
    public void act(Seat seat, RpsAction action, double amount) {
        Set<Seat> down = table.get().faceDown();
        if (amount <= 0 || !match.live() || justTurned) {
            return;
        }
        if (down.size() == 2) {
            turnOverWhenKeysRest();
        } else if (!down.contains(seat)
                && match.current().play(seat, action.shape).isEmpty()
                && down.isEmpty()) {
            table.set(new TableState(Set.of(seat), Optional.empty()));
            match.preferences().sound().play(RpsSounds.LAID);
        }
    }

    void close() {
        suspense.unsubscribe();
        match.close();
    }

    private void holdBoth() {
        table.set(new TableState(Set.copyOf(Seat.BOTH), Optional.empty()));
        match.preferences().sound().play(RpsSounds.SHAKE);
        turnOverWhenKeysRest();
    }

    private void turnOverWhenKeysRest() {
        suspense.unsubscribe();
        suspense = scheduler.after((int) (MILLIS_OF_SUSPENSE / match.speed()), () -> {
            show();
            justTurned = true;
            suspense = scheduler.after(MILLIS_TO_LOOK, () -> justTurned = false);
            if (!match.current().over()) {
                match.preferences()
                        .sound()
                        .play(rounds().get(0).outcome() == Outcome.DRAW ? RpsSounds.DRAWN : RpsSounds.WON);
            }
        });
    }

    private void show() {
        suspense.unsubscribe();
        rounds.catchUp(match.current().engine().rounds());
        table.set(new TableState(Set.of(), rounds().stream().findFirst()));
        match.catchUp();
    }
}
