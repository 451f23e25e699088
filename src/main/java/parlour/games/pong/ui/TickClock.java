package parlour.games.pong.ui;

import parlour.games.pong.engine.Field;

/** Turns frames at any rate into ticks at a fixed one. */
final class TickClock {
    private static final long TICK_NANOS = 1_000_000_000L / Field.TICKS_PER_SECOND;

    /** Enough for a dropped frame at 30 a second. Time lost beyond this stays lost, so a stall never fast-forwards. */
    private static final long MOST_CATCH_UP_NANOS = 7 * TICK_NANOS;

    private boolean running;
    private long lastFrame;
    private long owed;

    /** How many ticks are due at a frame with this time. The first frame after a {@link #stop} has none. */
    int due(long nanos) {
        if (running) {
            owed += Math.max(0, Math.min(nanos - lastFrame, MOST_CATCH_UP_NANOS));
        }
        running = true;
        lastFrame = nanos;
        int ticks = (int) (owed / TICK_NANOS);
        owed %= TICK_NANOS;
        return ticks;
    }

    void stop() {
        running = false;
    }

    /** How far time has run into the next tick, from 0 to 1. */
    double blend() {
        return (double) owed / TICK_NANOS;
    }
}
