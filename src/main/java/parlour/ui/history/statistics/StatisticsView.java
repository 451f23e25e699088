package parlour.ui.history.statistics;

import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.history.Form;
import parlour.history.PlayedMatch;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Four figures, a chart, the standings and the records. */
public final class StatisticsView extends StackPane {
    private final Words words = Words.shared();
    private final InTurns turns = new InTurns();
    private final StatisticsViewModel model;
    private final Consumer<PlayedMatch> onRecord;

    @FXML
    private Label whenEmpty;

    @FXML
    private VBox content;

    @FXML
    private HBox tiles;

    @FXML
    private Charts charts;

    @FXML
    private TableView<Form> standings;

    @FXML
    private TableColumn<Form, String> name;

    @FXML
    private ListView<Report.Line> records;

    public StatisticsView(StatisticsViewModel model, Consumer<PlayedMatch> onRecord) {
        this.model = model;
        this.onRecord = onRecord;
        Fxml.load(this, words);
        whenEmpty.textProperty().bind(model.whenEmptyProperty());
        Nodes.showWhen(whenEmpty, model.reportProperty().isNull());
        Nodes.showWhen(content, model.reportProperty().isNotNull());
        name.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(cell.getValue().name()));
        addColumn("played", Form::played, "number");
        addColumn("WON", Form::won, "number");
        addColumn("LOST", Form::lost, "number");
        addColumn("DRAWN", Form::drawn, "number");
        addColumn("share", Form::share, "history.percent");
        addColumn("streak", Form::streak, "history.run");
        addColumn("best", Form::bestStreak, "number");
        standings.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        standings.setRowFactory(table -> opening(new TableRow<>(), model::choose));
        records.setCellFactory(list -> opening(new RecordCell(), line -> onRecord.accept(line.match())));
        model.reportProperty().subscribe(report -> {
            if (report != null) {
                show(report);
            }
        });
    }

    public void focus() {
        (content.isVisible() ? standings : this).requestFocus();
    }

    public boolean keyPressed(KeyCode key) {
        Form form = standings.getSelectionModel().getSelectedItem();
        Report.Line line = records.getSelectionModel().getSelectedItem();
        if (key == KeyCode.ENTER && standings.isFocused() && form != null) {
            model.choose(form);
        } else if (key == KeyCode.ENTER && records.isFocused() && line != null) {
            onRecord.accept(line.match());
        } else if ((key == KeyCode.LEFT || key == KeyCode.RIGHT) && (standings.isFocused() || records.isFocused())) {
            (key == KeyCode.LEFT ? standings : records).requestFocus();
        } else {
            return false;
        }
        return true;
    }

    private void show(Report report) {
        for (int i = 0; i < report.tiles().size(); i++) {
            ((Tile) tiles.getChildren().get(i)).show(report.tiles().get(i));
        }
        turns.run(
                () -> rank(report),
                () -> charts.show(report),
                () -> records.getItems().setAll(report.records()));
        if (isFocused()) {
            Platform.runLater(this::focus);
        }
    }

    private void rank(Report report) {
        name.setText(words.say(report.ofPlayer() ? "history.form.opponent" : "history.form.player"));
        standings.getItems().setAll(report.standings());
        standings.sort();
    }

    private void addColumn(String key, ToDoubleFunction<Form> value, String pattern) {
        TableColumn<Form, Double> column = new TableColumn<>(words.say("history.form." + key));
        column.getStyleClass().add("figures");
        column.setPrefWidth(56);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.applyAsDouble(cell.getValue())));
        column.setCellFactory(owner -> {
            TableCell<Form, Double> cell = new TableCell<>();
            cell.textProperty().bind(cell.itemProperty().map(figure -> words.say(pattern, figure, Math.abs(figure))));
            return cell;
        });
        standings.getColumns().add(column);
    }

    private static <T, C extends IndexedCell<T>> C opening(C cell, Consumer<T> open) {
        cell.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 1 && !cell.isEmpty()) {
                open.accept(cell.getItem());
            }
        });
        return cell;
    }
}
