package parlour.tour;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import parlour.app.WindowStorage;
import parlour.app.WindowWiring;
import parlour.storage.folder.DataFolder;
import parlour.ui.SameSeeds;

/** Works the real window from inside its process, and from any thread but the FX thread. */
public final class WindowDriver implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;

    private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
    private final Stage stage;
    private final WindowWiring window;

    /** JavaFX must be running. */
    public WindowDriver(Path folder) {
        Platform.setImplicitExit(false);
        stage = ask(Stage::new);
        window = ask(() -> new WindowWiring(
                new WindowStorage(new DataFolder(folder)), stage, address -> {}, SameSeeds.supplier()));
        act(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            stage.show();
            stage.requestFocus();
        });
    }

    /** Starts JavaFX on a screen of 1920 by 1080 that exists only in memory. */
    public static void startHeadless() {
        System.getProperties()
                .putAll(Map.of(
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "headless.geometry",
                        "1920x1080-32",
                        "prism.order",
                        "sw"));
        Platform.startup(() -> {});
    }

    public Scene scene() {
        return stage.getScene();
    }

    public WindowWiring wiring() {
        return window;
    }

    /** The scene of the dialog that is open, or else the window's. Call on the FX thread. */
    public Scene front() {
        return Window.getWindows().stream()
                .filter(each -> each instanceof Stage dialog && dialog.getOwner() == stage)
                .map(Window::getScene)
                .reduce(scene(), (behind, before) -> before);
    }

    /** As its shortcut would, even where the navigation is hidden. */
    public void go(String place) {
        act(() -> ((ButtonBase) scene().lookup("#place-" + place)).fire());
    }

    /** Presses the button that a CSS selector finds. */
    public void press(String selector) {
        act(((ButtonBase) find(selector))::fire);
    }

    /** Presses the button with these words on it. */
    public void choose(String text) {
        Supplier<Optional<ButtonBase>> button = () -> inSight(front().getRoot())
                .flatMap(node -> node instanceof ButtonBase found && text.equals(found.getText())
                        ? Stream.of(found)
                        : Stream.empty())
                .findFirst();
        until(() -> button.get().isPresent());
        act(() -> button.get().orElseThrow().fire());
    }

    public void fill(String selector, String text) {
        TextInputControl field = (TextInputControl) find(selector);
        act(() -> field.setText(text));
    }

    public void key(KeyCode... keys) {
        for (KeyCode key : keys) {
            Scene pressedIn = ask(this::front);
            fire(pressedIn, KeyEvent.KEY_PRESSED, key);
            // A dialog may have opened or closed, and a headless window is not told when it loses the focus.
            Stream.of(pressedIn, ask(this::front)).distinct().forEach(scene -> fire(scene, KeyEvent.KEY_RELEASED, key));
        }
    }

    /** Waits for a node to be in sight. */
    public Node find(String selector) {
        until(() -> lookUp(selector).isPresent());
        return ask(() -> lookUp(selector).orElseThrow());
    }

    public boolean shows(String selector) {
        return ask(() -> lookUp(selector).isPresent());
    }

    /** The condition is read on the FX thread. */
    public void until(BooleanSupplier condition) {
        for (int waits = 0; !ask(condition::getAsBoolean); waits++) {
            if (waits == PATIENCE_SECONDS * 50) {
                throw new AssertionError("Gave up on a window that shows "
                        + ask(() -> inSight(front().getRoot())
                                .flatMap(node -> node instanceof Text text ? Stream.of(text.getText()) : Stream.empty())
                                .toList()));
            }
            pause(20);
        }
    }

    public void pause(int millis) {
        LockSupport.parkNanos(millis * 1_000_000L);
    }

    /** Does something on the FX thread, and then the styling and layout that follow from it. */
    public void act(Runnable action) {
        ask(() -> {
            action.run();
            front().getRoot().applyCss();
            front().getRoot().layout();
            return true;
        });
    }

    public <T> T ask(Supplier<T> question) {
        requireNoFailure();
        return onFx(question);
    }

    /** Closes even a window that has failed, and then reports the failure. */
    @Override
    public void close() {
        onFx(() -> {
            window.close();
            stage.hide();
            return true;
        });
        // One of these closes the history, and Windows deletes no file that is open.
        for (int waits = 0; waits < PATIENCE_SECONDS * 50 && tasksAreRunning(); waits++) {
            pause(20);
        }
        requireNoFailure();
    }

    /** The node and all within it, but for what is hidden. */
    public static Stream<Node> inSight(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(WindowDriver::inSight))
                : Stream.of(node);
    }

    private boolean tasksAreRunning() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("parlour-task"));
    }

    private void fire(Scene scene, EventType<KeyEvent> type, KeyCode key) {
        act(() -> Optional.ofNullable(scene.getFocusOwner())
                .orElse(scene.getRoot())
                .fireEvent(new KeyEvent(type, "", "", key, false, false, false, false)));
    }

    private Optional<Node> lookUp(String selector) {
        Set<Node> found = front().getRoot().lookupAll(selector);
        return inSight(front().getRoot()).filter(found::contains).findFirst();
    }

    private void requireNoFailure() {
        if (!failures.isEmpty()) {
            throw new AssertionError("The window failed", failures.remove());
        }
    }

    private static <T> T onFx(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
