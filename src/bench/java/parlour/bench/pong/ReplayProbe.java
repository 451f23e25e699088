package parlour.bench.pong;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import parlour.Main;
import parlour.bench.Samples;

/** Opens the history's one match and jumps about in it. It works the window by its controls alone, so it suits any build. */
public final class ReplayProbe {
    private static final int JUMPS = 50;

    private ReplayProbe() {}

    public static void main(String[] arguments) throws Exception {
        new Thread(() -> Main.main(arguments)).start();
        Thread.sleep(8_000);
        Scene scene = onFx(() -> Window.getWindows().get(0).getScene());
        onFx(() -> press(scene, "#place-history"));
        Thread.sleep(3_000);
        key(scene, KeyCode.END);
        key(scene, KeyCode.R);
        Thread.sleep(5_000);
        key(scene, KeyCode.SPACE);
        Slider seek = onFx(() -> (Slider) scene.lookup("#seek"));
        // One picture for all, or the probe's own garbage would set off collections of the whole heap.
        WritableImage picture = onFx(() -> scene.snapshot(null));
        Random random = new Random(1);
        List<Double> times = new ArrayList<>();
        for (int jump = 0; jump < JUMPS; jump++) {
            times.add(onFx(() -> {
                long start = System.nanoTime();
                seek.setValue(random.nextDouble() * seek.getMax());
                // A snapshot styles, lays out and draws the whole scene before it returns.
                scene.snapshot(picture);
                return (System.nanoTime() - start) / 1e6;
            }));
            Thread.sleep(100);
        }
        System.out.printf(
                Locale.ROOT,
                "  a jump is drawn in: median %.0f ms, worst %.0f ms%n",
                Samples.percentile(times, 50),
                Collections.max(times));
        Runtime.getRuntime().halt(0);
    }

    private static boolean press(Scene scene, String selector) {
        ((Button) scene.lookup(selector)).fire();
        return true;
    }

    private static void key(Scene scene, KeyCode key) throws InterruptedException {
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Platform.runLater(
                    () -> scene.getFocusOwner().fireEvent(new KeyEvent(type, "", "", key, false, false, false, false)));
        }
        Thread.sleep(1_000);
    }

    private static <T> T onFx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
