package parlour.dist;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;

/** Watches the real display and works its keyboard and mouse, as someone would who knows nothing of the program. */
public final class DisplayRobot {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(60);

    private final Robot robot;
    private final Rectangle2D screen;

    public DisplayRobot() {
        Platform.startup(() -> {});
        robot = onFx(Robot::new);
        screen = onFx(() -> Screen.getPrimary().getBounds());
    }

    /** The colours of one row across a centred window of 1280 by 720, counted from the window's top. */
    public int[] row(int y) {
        Image strip = onFx(() -> robot.getScreenCapture(null, left(), top() + y, 1_280, 1));
        int[] colours = new int[1_280];
        strip.getPixelReader().getPixels(0, 0, 1_280, 1, PixelFormat.getIntArgbInstance(), colours, 0, 1_280);
        return colours;
    }

    /** Returns the time, by {@link System#nanoTime}, at which the row was first seen to be as wanted. */
    public long await(int y, Predicate<int[]> wanted) {
        long start = System.nanoTime();
        while (!wanted.test(row(y))) {
            if (System.nanoTime() - start > PATIENCE) {
                throw new AssertionError("The display did not change as expected");
            }
            LockSupport.parkNanos(10_000_000);
        }
        return System.nanoTime();
    }

    /** Whether a row has become a different picture, as opposed to a hovered button or a changed figure. */
    public static Predicate<int[]> unlike(int[] before) {
        return now ->
                IntStream.range(0, now.length).filter(x -> now[x] != before[x]).count() > now.length / 4;
    }

    public void point(int x, int y) {
        run(() -> robot.mouseMove(left() + x, top() + y));
    }

    public void click() {
        run(() -> robot.mouseClick(MouseButton.PRIMARY));
    }

    /** Presses the keys in order and lets them go. */
    public void press(KeyCode... chord) {
        run(() -> {
            Stream.of(chord).forEach(robot::keyPress);
            Stream.of(chord).forEach(robot::keyRelease);
        });
    }

    public void hold(KeyCode key, int millis) {
        run(() -> robot.keyPress(key));
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
        run(() -> robot.keyRelease(key));
    }

    /** Of English letters, digits and spaces, and then Enter. */
    public void typeLine(String line) {
        for (String key : line.toUpperCase(Locale.ROOT).split("")) {
            press(key.equals(" ") ? KeyCode.SPACE : KeyCode.getKeyCode(key));
        }
        press(KeyCode.ENTER);
    }

    private double left() {
        return Math.floor((screen.getWidth() - 1_280) / 2);
    }

    /** JavaFX opens a window a third of the way down. */
    private double top() {
        return Math.floor((screen.getHeight() - 720) / 3);
    }

    private static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static <T> T onFx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
