package parlour.games.pong.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import parlour.games.pong.engine.Field;

/** The keys for one direction and its opposite. The latest held wins, and a tap too short to span a tick counts for one. */
final class Axis {
    /** A bat reaches full speed in this many ticks, so that a tap nudges it and a hold sends it. */
    private static final int RUN_UP = 6;

    private record Held(KeySetting action, int direction) {}

    private final Deque<Held> held = new ArrayDeque<>();
    private int tapped;
    private int run;

    /** {@code direction} is -1 or 1. A repeat of a key that is already down changes nothing. */
    void press(KeySetting action, int direction) {
        Held key = new Held(action, direction);
        if (!held.contains(key)) {
            held.addFirst(key);
            tapped = direction;
        }
    }

    void release(KeySetting action) {
        held.removeIf(key -> key.action() == action);
    }

    void releaseAll() {
        held.clear();
        tapped = 0;
    }

    /** The speed for one tick, up to {@code limit} either way. */
    int take(int limit, boolean runUp) {
        int direction = held.isEmpty() ? tapped : held.getFirst().direction();
        tapped = 0;
        run = Integer.signum(run) == direction ? run + direction : direction;
        run = Field.clamp(run, -RUN_UP, RUN_UP);
        return runUp ? limit * run / RUN_UP : limit * direction;
    }
}
