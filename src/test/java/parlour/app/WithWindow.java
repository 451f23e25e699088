package parlour.app;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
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

        Supplier<List<String>> rows = () -> IntStream.range(0, count)
                .mapToObj(this::roundAt)
                .filter(Objects::nonNull)
                .toList();
        until(() -> rounds().getItems().size() == count
                && rows.get().size() >= Math.min(count, 3)
                && !rows.get().toString().contains("null"));
        return onFx(rows);
    }

    /** A row of the history's rounds as text, or null if it is out of sight. Call on the FX thread. */
    protected String roundAt(int index) {
        return rounds().lookupAll(".table-row-cell").stream()
                .filter(node -> node instanceof TableRow<?> row
                        && row.isVisible()
                        && row.getIndex() == index
                        && row.getItem() != null)
                .map(row -> row.lookupAll(".table-cell").stream()
                        .sorted(Comparator.comparing(Node::getLayoutX))
                        .map(cell -> ((Labeled) cell).getText())
                        .collect(Collectors.joining(" | ")))
                .findFirst()
                .orElse(null);
    }

    protected TableView<?> rounds() {
        return (TableView<?>) stage.getScene().lookup("#rounds");
    }

    protected WindowWiring wiring() {
        return window.wiring();
    }

    protected WindowDriver driver() {
        return window;
    }

    private Stream<Labeled> shown() {
        return WindowDriver.inSight(window.front().getRoot())
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(node -> node.getText() != null);
    }
}
