package parlour.ui.shell;

import java.util.concurrent.TimeUnit;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Keeps a key that opens or closes a dialog from acting again, in the other window, while it is held. */
final class HeldKeyGuard {
    /** Longer than a keyboard waits before it repeats. A release can be lost as the focus moves. */
    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private @Nullable KeyCode held;
    private @Nullable Window pressedIn;
    private long lastSeen;

    void watch(Window window) {
        window.addEventFilter(KeyEvent.KEY_RELEASED, key -> held = null);
        window.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            long now = System.nanoTime();
            if (key.getCode() == held && !window.equals(pressedIn) && now - lastSeen < REPEAT_NANOS) {
                key.consume();
            } else {
                held = key.getCode();
                pressedIn = window;
            }
            lastSeen = now;
        });
    }
}
