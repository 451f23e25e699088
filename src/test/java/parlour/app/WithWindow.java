package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import parlour.storage.WithStorage;

/** The real window, with its real FXML and database, driven by TestFX. */
public abstract class WithWindow extends WithStorage {
    private static final int PATIENCE = 1_500;
    private static final Queue<Throwable> UNCAUGHT = new ConcurrentLinkedQueue<>();

    protected final FxRobot robot = new FxRobot();
    protected Stage stage;
    private WindowWiring window;

    @BeforeEach
    protected void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        robot.interact(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> UNCAUGHT.add(failure));
            stage = new Stage();
            window = new WindowWiring(stored.folder, stage, address -> {});
            stage.show();
            stage.requestFocus();
        });
        robot.targetWindow(stage);
    }

    @AfterEach
    protected void closeWindow() {
        robot.release(new KeyCode[0]);
        robot.interact(() -> {
            window.close();
            stage.hide();
        });
        List<Throwable> failures = List.copyOf(UNCAUGHT);
        UNCAUGHT.clear();
        assertThat(failures).isEmpty();
    }

    protected void restart() throws Exception {
        closeWindow();
        openWindow();
    }

    /** Waits for a condition, which is read on the FX thread. */
    protected void until(Callable<Boolean> condition) {
        for (int waits = 0; !onFx(condition); waits++) {
            if (waits == PATIENCE) {
                throw new AssertionError("Gave up; the window shows "
                        + onFx(() -> shown().map(Labeled::getText).toList()));
            }
            robot.sleep(20);
        }
    }

    protected <T> T onFx(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Waits for a visible label or button whose whole text matches. */
    protected Labeled see(String pattern) {
        until(() -> shown().anyMatch(node -> node.getText().matches(pattern)));
        return onFx(() -> shown().filter(node -> node.getText().matches(pattern))
                .findFirst()
                .orElseThrow());
    }

    protected void click(String pattern) {
        robot.clickOn(see(pattern));
    }

    protected void typeInto(TextField field, String text) {
        robot.clickOn(field).interact(field::selectAll).write(text, 0);
    }

    /** Waits until the history table has this many rows, and returns those on screen as text, top first. */
    protected List<String> historyRows(int count) {
        see("Matches");
        Node table = robot.lookup("#rounds").query();
        Callable<List<String>> rows = () -> IntStream.range(0, count)
                .mapToObj(this::roundAt)
                .filter(Objects::nonNull)
                .toList();
        until(() ->
                table.queryAccessibleAttribute(AccessibleAttribute.ITEM_COUNT).equals(count)
                        && rows.call().size() >= Math.min(count, 5)
                        && !rows.call().toString().contains("null"));
        return onFx(rows);
    }

    /** A row of the history's rounds as text, or null if it is out of sight. Call on the FX thread. */
    protected String roundAt(int index) {
        return stage.getScene().lookup("#rounds").queryAccessibleAttribute(AccessibleAttribute.ITEM_AT_INDEX, index)
                        instanceof Node row
                ? String.valueOf(row.getAccessibleText()).replace(" · ", " | ")
                : null;
    }

    private Stream<Labeled> shown() {
        return visible(stage.getScene().getRoot())
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(node -> node.getText() != null);
    }

    private static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(WithWindow::visible))
                : Stream.of(node);
    }
}
