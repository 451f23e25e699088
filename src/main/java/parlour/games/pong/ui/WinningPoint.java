package parlour.games.pong.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.ui.paint.CourtState;

/** Keeps the last moments of play, to show the winning point again slowly. */
final class WinningPoint {
    static final double SPEED = 0.3;

    private static final int TICKS = Field.TICKS_PER_SECOND;

    /** Someone who has just lost a point is still pressing keys. */
    private static final int TICKS_BEFORE_SKIPPING = 12;

    private final List<CourtState> moments = new ArrayList<>();
    private double shown;

    /** Call after each tick. Only a match point can turn out to be the winning one. */
    void record(PongEngine engine) {
        if (engine.matchPoint().isPresent() && engine.balls().stream().anyMatch(ball -> ball.waiting() == 0)) {
            moments.add(CourtState.of(engine, 1));
            if (moments.size() > TICKS) {
                moments.remove(0);
            }
        }
    }

    boolean isRecorded() {
        return !moments.isEmpty();
    }

    boolean maySkip() {
        return shown >= TICKS_BEFORE_SKIPPING;
    }

    /** The moment to draw after so much more real time, or empty once it has all been shown. */
    Optional<CourtState> advance(double seconds) {
        shown += seconds * SPEED * Field.TICKS_PER_SECOND;
        return (int) shown < moments.size()
                ? Optional.of(moments.get((int) shown).at(shown % 1))
                : Optional.empty();
    }
}
