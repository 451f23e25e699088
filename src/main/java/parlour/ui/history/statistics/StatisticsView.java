package parlour.ui.history.statistics;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.history.PlayerResults;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.InTurns;
import parlour.ui.controls.Nodes;
import parlour.ui.history.table.Column;
import parlour.ui.history.table.FoldingTable;
import parlour.ui.history.table.ShortList;
import parlour.words.Words;

/** Four figures, a chart, the standings and the records. */
public final class StatisticsView extends StackPane {
    private final Words words = Words.shared();
    private final InTurns turns = new InTurns();
    private final ShortList<PlayerResults, FormColumn> forms =
            new ShortList<>(Order.descending(FormColumn.WON), FormColumn::comparator);
    private final ShortList<Report.Line, Integer> lines =
            new ShortList<>(Order.descending(0), key -> Comparator.comparing(line -> key));
    private final FoldingTable<PlayerResults, FormColumn> standings;
    private final FoldingTable<Report.Line, Integer> records;
    private boolean ofPlayer;

    @FXML
    private Label whenEmpty;

    @FXML
    private VBox content;

    @FXML
    private HBox tiles;

    @FXML
    private Charts charts;

    @FXML
    private VBox standingsPanel;

    @FXML
    private VBox recordsPanel;

    public StatisticsView(StatisticsViewModel model, Consumer<PlayedMatch> onRecord) {
        Fxml.load(this, words);
        whenEmpty.textProperty().bind(model.whenEmptyProperty());
        Nodes.showWhen(whenEmpty, model.reportProperty().isNull());
        Nodes.showWhen(content, model.reportProperty().isNotNull());
        standings = new FoldingTable<>(
                forms,
                () -> Stream.of(FormColumn.values())
                        .map(key -> key.column(words, ofPlayer))
                        .toList(),
                form -> form.player().id(),
                model::choose);
        records = new FoldingTable<>(
                lines,
                StatisticsView::recordColumns,
                line -> List.of(line.name(), line.match().game()),
                line -> onRecord.accept(line.match()));
        records.hideHeadings();
        place(standings, standingsPanel, "standings");
        place(records, recordsPanel, "records");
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
        if (!standings.isFocused() && !records.isFocused()) {
            return false;
        }
        switch (key) {
            case ENTER -> (standings.isFocused() ? standings : records).openSelected();
            case LEFT -> standings.enter();
            case RIGHT -> records.enter();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void place(FoldingTable<?, ?> table, VBox panel, String name) {
        Label placeholder = new Label(words.say("history.empty." + name));
        placeholder.getStyleClass().addAll("muted", "when-empty");
        placeholder.setWrapText(true);
        table.setPlaceholder(placeholder);
        table.setId(name);
        table.setAccessibleText(words.say("history." + name));
        table.openOnClick();
        VBox.setVgrow(table, Priority.ALWAYS);
        panel.getChildren().add(table);
    }

    private void show(Report report) {
        for (int i = 0; i < report.tiles().size(); i++) {
            ((Tile) tiles.getChildren().get(i)).show(report.tiles().get(i));
        }
        ofPlayer = report.ofPlayer();
        turns.run(() -> charts.show(report), () -> forms.show(report.standings()), () -> lines.show(report.records()));
        if (isFocused()) {
            Platform.runLater(this::focus);
        }
    }

    private static List<Column<Report.Line, Integer>> recordColumns() {
        return List.of(
                Column.of(
                        0,
                        "",
                        Column.Look.PLAIN,
                        2,
                        line -> new Column.Entry(line.name(), null, line.match().game())),
                Column.of(1, "", Column.Look.FIGURES, 1, line -> Column.Entry.of(line.value())),
                Column.of(2, "", Column.Look.MUTED, 0, line -> Column.Entry.of(line.note())));
    }
}
