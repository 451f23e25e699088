package parlour.ui.history;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.SegmentedButton;
import parlour.history.PlayedRound;
import parlour.history.SortKey;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The history table. SQLite sorts and filters; the table only shows pages. */
public final class HistoryView extends Screen {
    private static final Executor IN_A_MOMENT =
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS, Platform::runLater);

    private final HistoryViewModel model;
    private boolean swappingRows;
    private int visit;

    @FXML
    private SegmentedButton games;

    @FXML
    private Button oneMatch;

    @FXML
    private Label count;

    @FXML
    private Label whenEmpty;

    @FXML
    private TableView<RoundPages.Slot> table;

    public HistoryView(HistoryViewModel model, RoundWords roundWords) {
        this.model = model;
        Words words = Words.shared();
        Fxml.load(this, words);
        List<String> choices = new ArrayList<>(roundWords.games());
        choices.add(0, HistoryViewModel.EVERY_GAME);
        Segments.bind(
                games,
                choices,
                game -> game.isEmpty() ? words.say("history.everyGame") : roundWords.title(game),
                model.gameProperty());
        Nodes.showWhen(oneMatch, model.matchProperty().isNotEmpty());
        oneMatch.setOnAction(event -> model.showEverything());
        count.textProperty().bind(model.countProperty());
        whenEmpty.textProperty().bind(model.whenEmptyProperty());

        table.getColumns().forEach(column -> fill(column, roundWords));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_SUBSEQUENT_COLUMNS);
        table.getSortOrder().add(table.getColumns().get(0));
        table.setSortPolicy(sorted -> sortInStorage());
        table.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            // A double click on a column's edge would measure every row there is.
            if (event.getClickCount() > 1 && event.getTarget() instanceof Rectangle) {
                event.consume();
            }
        });
        model.rowsProperty().subscribe(this::swapRows);
    }

    @Override
    public void shown() {
        table.requestFocus();
        watch(++visit);
    }

    @Override
    public void left() {
        visit++;
    }

    /** The digits sort by that column, as a click on its heading does. */
    @Override
    public boolean keyPressed(KeyCode key) {
        int index = key.isDigitKey() ? key.getName().charAt(key.getName().length() - 1) - '1' : -1;
        if (index < 0 || index >= table.getColumns().size()) {
            return false;
        }
        TableColumn<RoundPages.Slot, ?> column = table.getColumns().get(index);
        boolean turn = table.getSortOrder().contains(column) && column.getSortType() == TableColumn.SortType.ASCENDING;
        column.setSortType(turn ? TableColumn.SortType.DESCENDING : TableColumn.SortType.ASCENDING);
        table.getSortOrder().setAll(List.of(column));
        return true;
    }

    /** Other processes store rounds too, and SQLite tells of that only when asked. */
    private void watch(int thisVisit) {
        if (thisVisit == visit) {
            model.refresh();
            IN_A_MOMENT.execute(() -> watch(thisVisit));
        }
    }

    @SuppressWarnings("unchecked") // FXML cannot state a column's type; every one here is given whole rounds.
    private static void fill(TableColumn<RoundPages.Slot, ?> untyped, RoundWords words) {
        TableColumn<RoundPages.Slot, PlayedRound> column = (TableColumn<RoundPages.Slot, PlayedRound>) untyped;
        column.setCellValueFactory(cell -> cell.getValue().roundProperty());
        column.setCellFactory(owner -> new HistoryCell(keyOf(column), words));
        column.setReorderable(false);
    }

    private static SortKey keyOf(TableColumn<?, ?> column) {
        return SortKey.valueOf(column.getUserData().toString());
    }

    private boolean sortInStorage() {
        if (!swappingRows) {
            table.getSortOrder().stream()
                    .findFirst()
                    .ifPresentOrElse(
                            column ->
                                    model.sortBy(keyOf(column), column.getSortType() == TableColumn.SortType.ASCENDING),
                            () -> model.sortBy(SortKey.WHEN, false));
        }
        return true;
    }

    private void swapRows(RoundPages rows) {
        int top = table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null
                ? flow.getFirstVisibleCell().getIndex()
                : 0;
        // A table forgets its sort order when it is given other items.
        swappingRows = true;
        List<TableColumn<RoundPages.Slot, ?>> order = List.copyOf(table.getSortOrder());
        table.setItems(rows);
        table.getSortOrder().setAll(order);
        swappingRows = false;
        // Someone reading further down keeps their place; at the top, new rounds come into view.
        table.scrollTo(top == 0 || model.addedAbove() < 0 ? 0 : top + model.addedAbove());
    }
}
