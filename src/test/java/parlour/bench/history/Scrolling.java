package parlour.bench.history;

import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.skin.VirtualFlow;

/** Scrolls a table in every frame, as a spinning wheel does, far enough to need further pages. */
final class Scrolling extends AnimationTimer {
    private static final int FRAMES = 90;
    private static final double PIXELS_A_FRAME = 120;

    private final VirtualFlow<?> flow;
    private int frames;

    Scrolling(Node table) {
        flow = (VirtualFlow<?>) table.lookup(".virtual-flow");
    }

    @Override
    public void handle(long now) {
        flow.scrollPixels(PIXELS_A_FRAME);
        if (++frames == FRAMES) {
            stop();
        }
    }

    boolean finished() {
        return frames == FRAMES;
    }
}
