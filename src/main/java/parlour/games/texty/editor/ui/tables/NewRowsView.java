package parlour.games.texty.editor.ui.tables;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import parlour.games.texty.editor.NewRows;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** Shows how pasted or imported rows were understood, and adds them if the author agrees. */
final class NewRowsView extends VBox {
    private final Runnable add;

    @FXML
    private Label summary;

    @FXML
    private TableView<Integer> table;

    @FXML
    private Button confirm;

    NewRowsView(NewRows rows, SheetViewModel target, Runnable add) {
        this.add = add;
        Words words = target.draft().words();
        Fxml.load(this, words);
        List<List<String>> cells = rows.sheet().rows();
        summary.setText(words.say(
                "rows.summary",
                cells.size(),
                rows.problems().size(),
                rows.unused().size(),
                String.join(", ", rows.unused())));
        confirm.setText(words.say("rows.add", cells.size()));
        Platform.runLater(confirm::requestFocus);
        IntStream.range(0, rows.sheet().header().size())
                .filter(place -> place < 2
                        || cells.stream().anyMatch(row -> !row.get(place).isEmpty()))
                .forEach(place -> addColumn(
                        target.title(place),
                        row -> target.shown(place, cells.get(row).get(place))));
        if (!rows.problems().isEmpty()) {
            addColumn(words.say("rows.problem"), row -> rows.problems().getOrDefault(row, ""));
        }
        table.getItems().setAll(IntStream.range(0, cells.size()).boxed().toList());
    }

    @FXML
    private void add() {
        getScene().getWindow().hide();
        add.run();
    }

    private void addColumn(String title, IntFunction<String> text) {
        TableColumn<Integer, String> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        table.getColumns().add(column);
    }
}
