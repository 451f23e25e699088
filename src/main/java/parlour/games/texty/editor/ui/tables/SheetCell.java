package parlour.games.texty.editor.ui.tables;

import java.util.function.IntConsumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Nodes;

/** A cell that is edited in place. Every keystroke goes to the draft, so problems keep up and there is nothing to commit. */
final class SheetCell extends TableCell<Integer, SheetCell.Content> {
    record Content(int row, String text, String problem) {}

    private final SheetViewModel model;
    private final int place;
    private final IntConsumer editBeside;
    private @Nullable Control editor;

    /** {@code editBeside} moves the editing by so many columns. */
    SheetCell(SheetViewModel model, int place, IntConsumer editBeside) {
        this.model = model;
        this.place = place;
        this.editBeside = editBeside;
    }

    @Override
    public void startEdit() {
        super.startEdit();
        if (isEditing() && editor == null) {
            Content content = getItem();
            Control made = model.choices(place).isEmpty() ? field(content) : list(content);
            editor = made;
            made.setAccessibleText(model.title(place));
            made.addEventFilter(KeyEvent.KEY_PRESSED, key -> pressed(key, content));

            show();
            applyCss();
            layout();
            made.requestFocus();
            made.focusedProperty().addListener((source, before, focused) -> {
                if (!made.equals(
                        made.getScene() == null ? made : made.getScene().getFocusOwner())) {
                    cancelEdit();
                }
            });
            if (made instanceof ComboBox<?> list) {
                list.show();
            }
        }
    }

    @Override
    public void cancelEdit() {
        Control done = editor;
        editor = null;
        super.cancelEdit();
        if (done != null && done.isFocused()) {
            getTableView().requestFocus();
        }
        model.draft().endTyping();
        show();
    }

    @Override
    protected void updateItem(Content content, boolean empty) {
        super.updateItem(content, empty);
        show();
    }

    private void show() {
        Content content = isEmpty() ? null : getItem();
        String problem = content == null ? "" : content.problem();
        setText(content == null || editor != null ? null : model.shown(place, content.text()));
        setGraphic(editor);
        setAccessibleHelp(problem);
        setTooltip(problem.isEmpty() ? null : new Tooltip(problem));
        Nodes.mark(this, "faulty", !problem.isEmpty());
        Nodes.mark(this, "blank", content != null && content.text().isEmpty());
        Nodes.mark(this, "typing", editor != null);
    }

    /** A text area, since a text field would strip the cell of its tabs and line breaks. */
    private Control field(Content content) {
        TextArea field = new TextArea(model.text(content.row(), place));
        field.setPrefRowCount(1);
        field.selectAll();
        field.textProperty().addListener((source, before, typed) -> model.type(content.row(), place, typed));
        return field;
    }

    private Control list(Content content) {
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(model.choices(place)));
        list.setConverter(new ChoiceConverter<>(choice -> model.shown(place, choice)));
        list.setValue(content.text());
        list.setMaxWidth(Double.MAX_VALUE);
        list.valueProperty().addListener((source, before, chosen) -> model.type(content.row(), place, chosen));
        list.setOnHidden(event -> cancelEdit());
        return list;
    }

    private void pressed(KeyEvent key, Content before) {
        if (key.getCode() == KeyCode.ENTER && key.isShiftDown() && editor instanceof TextArea field) {
            field.replaceSelection("\n");
        } else if (key.getCode() == KeyCode.ENTER) {
            cancelEdit();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            model.type(before.row(), place, before.text());
            cancelEdit();
        } else if (key.getCode() == KeyCode.TAB) {
            cancelEdit();
            editBeside.accept(key.isShiftDown() ? -1 : 1);
        } else {
            return;
        }
        key.consume();
    }
}
