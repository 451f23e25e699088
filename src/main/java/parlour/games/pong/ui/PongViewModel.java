package parlour.games.pong.ui;

import java.util.Map;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import parlour.core.Seat;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;

/** Runs a match of Pong from frames and keys. Keys go by their names, so that this needs no toolkit. */
final class PongViewModel {
    /** What the court is doing. */
    enum Phase {
        COUNTDOWN,
        PLAYING,
        PAUSED,
        OVER
    }

    private record Binding(Seat seat, int direction) {}

    private static final Map<String, Binding> KEYS = Map.of(
            "A",
            new Binding(Seat.ONE, -1),
            "Z",
            new Binding(Seat.ONE, 1),
            "J",
            new Binding(Seat.TWO, -1),
            "M",
            new Binding(Seat.TWO, 1));
    private static final int TICKS_PER_COUNT = 50;

    private final MatchViewModel<PongSetup, Controls, PongEngine> table;
    private final Match<PongSetup, Controls, PongEngine> match;
    private final Ticker ticker = new Ticker();
    private final Axis a = new Axis();
    private final Axis b = new Axis();
    private final ReadOnlyObjectWrapper<Phase> phase = new ReadOnlyObjectWrapper<>(Phase.PAUSED);
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private int ticksToWait;

    PongViewModel(MatchViewModel<PongSetup, Controls, PongEngine> table) {
        this.table = table;
        match = table.match();
        table.overProperty().addListener((source, before, over) -> phase.set(Phase.OVER));
        match.listen(event -> table.catchUp());
        resume();
    }

    MatchViewModel<PongSetup, Controls, PongEngine> table() {
        return table;
    }

    ReadOnlyObjectProperty<Phase> phaseProperty() {
        return phase.getReadOnlyProperty();
    }

    /** The countdown's number, or 0. */
    ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    boolean running() {
        return phase.get() == Phase.COUNTDOWN || phase.get() == Phase.PLAYING;
    }

    /** Where to draw between the last two ticks, from 0 to 1. */
    double blend() {
        return phase.get() == Phase.PLAYING ? ticker.blend() : 1;
    }

    void frame(long nanos) {
        for (int due = ticker.due(nanos); due > 0 && running(); due--) {
            Controls controls = new Controls(new Steer(0, a.take() * Field.UNIT), new Steer(0, b.take() * Field.UNIT));
            if (ticksToWait > 0) {
                waitFor(ticksToWait - 1);
            } else {
                match.play(controls);
            }
        }
    }

    /** Says whether the key moves a bat. */
    boolean press(String key) {
        Binding binding = KEYS.get(key);
        if (binding == null || !running()) {
            return false;
        }
        binding.seat().pick(a, b).press(binding.direction());
        return true;
    }

    void release(String key) {
        Binding binding = KEYS.get(key);
        if (binding != null) {
            binding.seat().pick(a, b).release(binding.direction());
        }
    }

    void pause() {
        a.releaseAll();
        b.releaseAll();
        if (running()) {
            count.set(0);
            phase.set(Phase.PAUSED);
            match.flush();
        }
    }

    void resume() {
        if (phase.get() == Phase.PAUSED) {
            ticker.stop();
            waitFor(3 * TICKS_PER_COUNT);
        }
    }

    /** Q is next to A, so the first press only pauses. */
    void quit() {
        if (running()) {
            pause();
        } else {
            table.leave();
        }
    }

    private void waitFor(int ticks) {
        ticksToWait = ticks;
        count.set((ticks + TICKS_PER_COUNT - 1) / TICKS_PER_COUNT);
        phase.set(ticks > 0 ? Phase.COUNTDOWN : Phase.PLAYING);
    }
}
