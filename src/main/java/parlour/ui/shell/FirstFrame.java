package parlour.ui.shell;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Holds work back until a window's first frame is on the screen, so that nothing competes with it. */
public final class FirstFrame extends AnimationTimer {
    /** The second pulse waits for the first one's drawing, so by the third it is done. */
    private static final int PULSES = 3;

    private final Runnable work;
    private int seen;

    private FirstFrame(Runnable work) {
        this.work = work;
    }

    public static void then(Window window, Runnable work) {
        window.addEventHandler(WindowEvent.WINDOW_SHOWN, shown -> new FirstFrame(work).start());
    }

    @Override
    public void handle(long now) {
        if (++seen == PULSES) {
            stop();
            Platform.runLater(work);
        }
    }
}
