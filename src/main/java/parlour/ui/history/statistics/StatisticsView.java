package parlour.ui.history.statistics;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.collections.transformation.SortedList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.history.PlayerResults;
import parlour.history.RecordHolder;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.history.table.TextCell;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** Four figures, a chart, the standings and the records. */
public final class StatisticsView extends StackPane {
    private final Words words = Words.shared();
    private final StatisticsViewModel model;
    private final Consumer<RecordHolder> openRecord;

    @FXML
    private Label whenEmpty;

    @FXML
    private VBox content;

    @FXML
    private HBox tiles;

    @FXML
    private MatchesChart chart;

    @FXML
    private Label standingsTitle;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private TableView<PlayerResults> standings;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> name;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> played;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> won;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> lost;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> drawn;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> share;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> streak;

    @FXML
    private TableColumn<PlayerResults, PlayerResults> best;

    @FXML
    private ListView<Report.Line> records;

    public StatisticsView(StatisticsViewModel model, Consumer<RecordHolder> openRecord) {
        this.model = model;
        this.openRecord = openRecord;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        whenEmpty.textProperty().bind(model.whenEmptyProperty());
        Nodes.showWhen(whenEmpty, model.reportProperty().isNull());
        Nodes.showWhen(content, model.reportProperty().isNotNull());
        chart.bind(model);
        for (int i = 0; i < tiles.getChildren().size(); i++) {
            int place = i;
            ((Tile) tiles.getChildren().get(i))
                    .bind(model.reportProperty().map(report -> report.tiles().get(place)));
        }

        standingsTitle
                .textProperty()
                .bind(model.reportProperty()
                        .map(report -> words.say(report.ofPlayer() ? "history.opponents" : "history.standings")));
        Segments.bind(
                kinds,
                List.of(false, true),
                computers -> words.say(computers ? "history.computers" : "history.people"),
                model.computersProperty());
        SortedList<PlayerResults> sorted = new SortedList<>(model.standings());
        sorted.comparatorProperty().bind(standings.comparatorProperty());
        standings.setItems(sorted);
        standings.setRowFactory(table -> clickable(new TableRow<>(), model::choose));
        TextCell.fill(name, PlayerResults::name);
        name.setComparator(Comparator.comparing(PlayerResults::name, Collator.getInstance()));
        figures(played, "number", PlayerResults::played);
        figures(won, "number", PlayerResults::won);
        figures(lost, "number", PlayerResults::lost);
        figures(drawn, "number", PlayerResults::drawn);
        figures(share, "history.percent", PlayerResults::share);
        figures(streak, "history.run", PlayerResults::streak);
        figures(best, "number", PlayerResults::bestStreak);

        records.setItems(model.records());
        records.setCellFactory(list -> clickable(new RecordCell(), line -> openRecord.accept(line.holder())));
        // The table cannot take the focus until there is a report.
        content.visibleProperty().subscribe((before, shown) -> {
            if (isFocused()) {
                focus();
            }
        });
    }

    public void focus() {
        (content.isVisible() ? standings : this).requestFocus();
    }

    public List<KeyBinding> keys() {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        boolean onList = standings.equals(focused) || records.equals(focused);
        return Stream.of(
                        KeyBinding.of("Left", words.say("history.key.list"), standings::requestFocus),
                        KeyBinding.of("Right", words.say("history.key.list"), records::requestFocus),
                        KeyBinding.of("Enter", words.say("history.key.open"), () -> open(standings.equals(focused))))
                .map(key -> (onList ? key : key.onlyListed()).hinted())
                .toList();
    }

    private void open(boolean player) {
        if (player) {
            Optional.ofNullable(standings.getFocusModel().getFocusedItem()).ifPresent(model::choose);
        } else {
            Optional.ofNullable(records.getFocusModel().getFocusedItem())
                    .map(Report.Line::holder)
                    .ifPresent(openRecord);
        }
    }

    private void figures(
            TableColumn<PlayerResults, PlayerResults> column, String pattern, ToDoubleFunction<PlayerResults> figure) {
        TextCell.fill(
                column, row -> words.say(pattern, figure.applyAsDouble(row), Math.abs(figure.applyAsDouble(row))));
        column.setComparator(Comparator.comparingDouble(figure));
    }

    private static <T, C extends Cell<T>> C clickable(C cell, Consumer<T> open) {
        cell.setOnMouseClicked(click -> Optional.ofNullable(cell.getItem()).ifPresent(open));
        return cell;
    }
}
