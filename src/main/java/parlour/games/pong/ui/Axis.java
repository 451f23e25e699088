package parlour.games.pong.ui;

import java.util.ArrayDeque;
import java.util.Deque;

/** Two opposite keys. With both held the later one wins, and a tap too short to span a tick still counts for one. */
final class Axis {
    private final Deque<Integer> held = new ArrayDeque<>();
    private int tapped;

    /** {@code direction} is -1 or 1. */
    void press(int direction) {
        if (!held.contains(direction)) {
            held.addFirst(direction);
            tapped = direction;
        }
    }

    void release(int direction) {
        held.remove(direction);
    }

    void releaseAll() {
        held.clear();
        tapped = 0;
    }

    /** The direction for one tick: -1, 0 or 1. */
    int take() {
        int direction = held.isEmpty() ? tapped : held.getFirst();
        tapped = 0;
        return direction;
    }
}
