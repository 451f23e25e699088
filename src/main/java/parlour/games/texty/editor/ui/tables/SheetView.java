package parlour.games.texty.editor.ui.tables;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import parlour.games.texty.editor.NewRows;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.pack.Column;
import parlour.system.SystemKeys;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.PanelRequest;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** A table, with the selected entry beside it. */
public final class SheetView extends EditorTab {
    private static final int MOST_COLUMNS_THAT_FIT = 6;

    private final SheetViewModel model;
    private final Words words;
    private final NewRowsViewModel newRows;
    private boolean following;

    @FXML
    private HBox tools;

    @FXML
    private TextField search;

    @FXML
    private Button add;

    @FXML
    private Button duplicate;

    @FXML
    private Button delete;

    @FXML
    private TableView<Integer> table;

    @FXML
    private Label nothing;

    @FXML
    private Label help;

    /** {@code meet} starts a play-test in front of the selected entry. */
    public SheetView(SheetViewModel model, Services services, Runnable meet) {
        this.model = model;
        words = model.draft().words();
        newRows = new NewRowsViewModel(model, services, this::preview);
        Fxml.load(this, words);
        EntryView entry = new EntryView(model, services, meet);
        widthProperty()
                .subscribe(width -> entry.setPrefWidth(Math.max(320, Math.min(592, width.doubleValue() * 0.36))));
        getChildren().add(entry);
    }

    @FXML
    private void initialize() {

        table.setAccessibleText(words.name("section", Section.of(model.tableKind())));
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getFocusModel().focusedCellProperty().subscribe(() -> {
            TablePosition<?, ?> cell = table.getFocusModel().getFocusedCell();
            if (!following
                    && cell != null
                    && cell.getRow() >= 0
                    && cell.getRow() < table.getItems().size()
                    && cell.getColumn() >= 0) {
                model.select(table.getItems().get(cell.getRow()), cell.getColumn());
            }
        });

        model.headerProperty().subscribe(this::makeColumns);
        model.rowsProperty().subscribe(rows -> follow());
        model.selectedProperty().subscribe(spot -> follow());
        model.draft().follow(spot -> table.edit(-1, null));

        search.textProperty().bindBidirectional(model.searchProperty());

        search.textProperty()
                .subscribe(text -> nothing.setText(
                        text.isBlank() ? words.name("empty", model.tableKind()) : words.say("search.none")));
        add.setText(words.name("add", model.tableKind()));
    }

    @Override
    public List<Node> tools() {
        return List.of(tools);
    }

    @Override
    public List<KeyBinding> keys() {
        boolean editing = table.getEditingCell() != null;
        KeyBinding deleting = KeyBinding.of(SystemKeys.CURRENT.delete(), words.say("key.deleteRow"), model::delete)
                .hinted();
        return List.of(
                KeyBinding.leftToControl("Esc").when(editing),
                KeyBinding.listed(words.say("key.edit"), "Enter").hinted(),
                KeyBinding.of("Shortcut+N", words.say("key.add"), this::add).hinted(),
                KeyBinding.of("Shortcut+D", words.say("key.duplicate"), this::duplicate)
                        .hinted(),
                table.isFocused() && !editing ? deleting : deleting.onlyListed(),
                KeyBinding.of("Shortcut+F", words.say("search"), search::requestFocus)
                        .hinted(),
                KeyBinding.of("Shortcut+V", words.say("key.paste"), this::paste)
                        .hinted()
                        .when(getScene() == null || !(getScene().getFocusOwner() instanceof TextInputControl)),
                KeyBinding.listed(words.say("key.nextCell"), "Tab"),
                KeyBinding.listed(words.say("key.lineBreak"), "Shift+Enter"));
    }

    @FXML
    @Override
    public void takeFocus() {
        (model.sheet().rows().isEmpty() ? add : table).requestFocus();
    }

    @Override
    public boolean escape() {
        boolean searching = !search.getText().isEmpty();
        search.clear();
        return searching;
    }

    @FXML
    private void add() {
        table.edit(-1, null);
        model.add();
        editBeside(0);
    }

    @FXML
    private void duplicate() {
        table.edit(-1, null);
        model.duplicate();
        editBeside(0);
    }

    @FXML
    private void delete() {
        takeFocus();
        model.delete();
    }

    @FXML
    private void paste() {
        newRows.paste(Objects.toString(Clipboard.getSystemClipboard().getString(), ""));
    }

    @FXML
    private void importFile() {
        newRows.importFile();
    }

    private void preview(NewRows rows) {
        fireEvent(new PanelRequest(new NewRowsView(rows, model, () -> newRows.add(rows))));
    }

    private void makeColumns(List<String> header) {
        following = true;
        table.getColumns()
                .setAll(IntStream.range(0, header.size()).mapToObj(this::column).toList());
        table.setColumnResizePolicy(
                header.size() > MOST_COLUMNS_THAT_FIT
                        ? TableView.UNCONSTRAINED_RESIZE_POLICY
                        : TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        follow();
    }

    private TableColumn<Integer, SheetCell.Content> column(int place) {
        TableColumn<Integer, SheetCell.Content> column = new TableColumn<>(model.title(place));
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellFactory(each -> new SheetCell(model, place, this::editBeside));
        column.setCellValueFactory(cell -> Bindings.createObjectBinding(
                () -> new SheetCell.Content(
                        cell.getValue(), model.text(cell.getValue(), place), model.problem(cell.getValue(), place)),
                model.draft().draftProperty(),
                model.draft().problemsProperty()));
        switch (model.columnAt(place).orElse(Column.HINT)) {
            case HP, ATTACK, VALUE -> size(column, 62, 62, 88);
            case KIND, SPRITE, TRAIT, MARKING -> size(column, 96, 96, 160);
            case NAME, ANSWER -> size(column, 120, 140, 260);
            case QUESTION, DESCRIPTION -> size(column, 100, 220, 5_000);
            default -> size(column, 64, 100, 300);
        }
        return column;
    }

    private static void size(TableColumn<?, ?> column, int least, int usual, int most) {
        column.setMinWidth(least);
        column.setPrefWidth(usual);
        column.setMaxWidth(most);
    }

    /** Brings the table into line with the model. */
    private void follow() {
        following = true;
        if (!table.getItems().equals(model.rowsProperty().get())) {
            table.getItems().setAll(model.rowsProperty().get());
        }
        Spot spot = model.selectedProperty().get();
        int index = table.getItems().indexOf(spot.row());
        if (index >= 0 && spot.column() < table.getColumns().size()) {
            TableColumn<Integer, ?> column = table.getColumns().get(spot.column());
            if (!table.getSelectionModel().isSelected(index, column)) {
                table.getSelectionModel().clearAndSelect(index, column);
                table.getFocusModel().focus(index, column);
                reveal(index, column);
            }
        }
        following = false;
        help.setText(model.help());
        duplicate.setDisable(index < 0);
        delete.setDisable(index < 0);
    }

    /** The table's own scrolling would move a row to the top even if it could be seen. */
    private void reveal(int index, TableColumn<Integer, ?> column) {
        if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            table.layout();
            flow.scrollTo(index);
        } else {
            table.scrollTo(index);
        }
        table.scrollToColumn(column);
    }

    private void editBeside(int by) {
        table.requestFocus();
        model.selection().ifPresent(spot -> {
            int place = spot.column() + by;
            if (place >= 0 && place < table.getColumns().size()) {
                model.select(spot.row(), place);
                table.applyCss();
                table.layout();
                table.edit(
                        table.getItems().indexOf(spot.row()), table.getColumns().get(place));
            }
        });
    }

    /** Typing on a cell replaces it, as in a spreadsheet. */
    @FXML
    private void typed(KeyEvent key) {
        boolean shortcut = key.isMetaDown() || key.isControlDown() != key.isAltDown();
        if (table.getEditingCell() == null && !shortcut && key.getCharacter().matches("[^\\p{C}\\s]+")) {
            editBeside(0);
            if (getScene().getFocusOwner() instanceof TextArea field) {
                field.replaceSelection(key.getCharacter());
            }
        }
    }
}
