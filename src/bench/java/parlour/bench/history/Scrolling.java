package parlour.bench.history;

import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;

/** Scrolls a table in every frame, as a spinning wheel does, far enough to need further pages. */
final class Scrolling extends AnimationTimer {
    private static final int FRAMES = 90;
    private static final double PIXELS_A_FRAME = 120;

    private final Node row;
    private int frames;

    Scrolling(Node table) {
        row = table.lookup(".table-row-cell");
    }

    @Override
    public void handle(long now) {
        row.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                -PIXELS_A_FRAME,
                0,
                0,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
        if (++frames == FRAMES) {
            stop();
        }
    }

    boolean finished() {
        return frames == FRAMES;
    }
}
