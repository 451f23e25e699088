package parlour.app;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import parlour.storage.WithStorage;
import parlour.tour.WindowDriver;

/** The real window, with its real FXML and database, driven by TestFX. */
public abstract class WithWindow extends WithStorage {
    protected final FxRobot robot = new FxRobot();
    protected Stage stage;
    private WindowDriver window;

    @BeforeEach
    protected void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        window = new WindowDriver(stored.folder.path());
        stage = (Stage) window.scene().getWindow();
        robot.targetWindow(stage);
    }

    @AfterEach
    protected void closeWindow() {
        robot.release(new KeyCode[0]);
        window.close();
    }

    protected void restart() throws Exception {
        closeWindow();
        openWindow();
    }

    /** Waits for a condition, which is read on the FX thread. */
    protected void until(BooleanSupplier condition) {
        window.until(condition);
    }

    protected <T> T onFx(Supplier<T> question) {
        return window.ask(question);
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
        Supplier<List<String>> rows = () -> IntStream.range(0, count)
                .mapToObj(this::roundAt)
                .filter(Objects::nonNull)
                .toList();
        until(() ->
                table.queryAccessibleAttribute(AccessibleAttribute.ITEM_COUNT).equals(count)
                        && rows.get().size() >= Math.min(count, 5)
                        && !rows.get().toString().contains("null"));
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
        return WindowDriver.inSight(stage.getScene().getRoot())
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(node -> node.getText() != null);
    }
}
