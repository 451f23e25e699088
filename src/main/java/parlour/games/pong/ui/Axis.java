package parlour.games.pong.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import parlour.games.pong.engine.Field;

/** One direction and its opposite. The latest held wins, and a tap too short to span a tick counts for one. */
final class Axis {
    /** A bat reaches full speed in this many ticks, so that a tap nudges it and a hold sends it. */
    private static final int RUN_UP = 6;

    /** How hard each is pushed, below zero for the one that goes back. The latest is first. */
    private final Deque<Double> held = new ArrayDeque<>();

    private double tapped;
    private int run;

    /** {@code direction} is -1 or 1, and {@code amount} is from 0, which lets go, to 1. */
    void push(int direction, double amount) {
        held.removeIf(push -> push * direction > 0);
        if (amount > 0) {
            tapped = direction * Math.min(1, amount);
            held.addFirst(tapped);
        }
    }

    void releaseAll() {
        held.clear();
        tapped = 0;
    }

    /** The speed for one tick, up to {@code limit} either way. Without a run-up, a bat has only the one speed. */
    int take(int limit, boolean runUp) {
        double push = held.isEmpty() ? tapped : held.getFirst();
        int direction = (int) Math.signum(push);
        tapped = 0;
        run = Integer.signum(run) == direction ? run + direction : direction;
        run = Field.clamp(run, -RUN_UP, RUN_UP);
        return runUp ? (int) (Math.abs(push) * limit * run / RUN_UP) : limit * direction;
    }
}
