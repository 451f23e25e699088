package parlour.ui.controls;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import javafx.animation.AnimationTimer;

/** Makes one change in each frame, where styling and laying out all of them at once would hold up the window. */
public final class InTurns extends AnimationTimer {
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    /** Drops whatever is still waiting. */
    public void run(Runnable... changes) {
        waiting.clear();
        waiting.addAll(List.of(changes));
        start();
    }

    @Override
    public void handle(long now) {
        Runnable change = waiting.remove();
        if (waiting.isEmpty()) {
            stop();
        }
        change.run();
    }
}
