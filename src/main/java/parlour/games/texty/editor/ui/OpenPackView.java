package parlour.games.texty.editor.ui;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.ui.balance.BalanceView;
import parlour.games.texty.editor.ui.painter.PainterView;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.editor.ui.tables.SheetView;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Segments;

/** An open pack: its commands, its tabs and its problems. */
final class OpenPackView extends VBox {
    private final EditorViewModel model;
    private final Map<Section, EditorTab> built = new EnumMap<>(Section.class);
    private final Map<KeyCombination, Runnable> shortcuts = new LinkedHashMap<>();

    @FXML
    private Button leave;

    @FXML
    private Label packName;

    @FXML
    private Label status;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private Button open;

    @FXML
    private Button saveAs;

    @FXML
    private Button export;

    @FXML
    private Button save;

    @FXML
    private Button play;

    @FXML
    private SegmentedButton tabs;

    @FXML
    private HBox toolbar;

    @FXML
    private StackPane body;

    @FXML
    private KeyHints keys;

    OpenPackView(EditorViewModel model, Runnable back) {
        this.model = model;
        DraftViewModel draft = model.draft();
        FileViewModel files = model.files();
        Fxml.load(this, model.words());
        getChildren().add(getChildren().indexOf(keys), new ProblemsView(draft));
        files.originProperty().subscribe(origin -> {
            packName.setText(origin.name());
            packName.setTooltip(origin.folder()
                    .map(folder -> new Tooltip(folder.toString()))
                    .orElse(null));
        });
        status.textProperty().bind(files.statusProperty());
        undo.disableProperty().bind(draft.canUndoProperty().not());
        redo.disableProperty().bind(draft.canRedoProperty().not());
        leave.setOnAction(event -> back.run());
        play.setOnAction(event -> model.playTest());
        command(undo, "Shortcut+Z", draft::undo);
        command(redo, "Shortcut+Y", draft::redo);
        command(open, "Shortcut+O", () -> files.choosingProperty().set(true));
        command(save, "Shortcut+S", files::save);
        command(saveAs, "Shortcut+Shift+S", files::saveAs);
        command(export, "Shortcut+E", files::export);
        key("Shortcut+Shift+Z", draft::redo);
        key("Shortcut+N", () -> tab().add());
        key("Shortcut+D", () -> tab().duplicate());
        key("Shortcut+F", () -> tab().find());
        key("Ctrl+EditorTab", () -> turn(1));
        key("Ctrl+Shift+EditorTab", () -> turn(-1));
        key("F5", model::playTest);
        key("F6", model::playTestFacing);
        key("F8", draft::goToNextProblem);
        // A filter, so that a text field's own undo never sees the key.
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);

        Segments.bind(
                tabs,
                List.of(Section.values()),
                section -> model.words().name("section", section),
                draft.sectionProperty());
        tabs.getButtons().forEach(button -> button.setOnMouseClicked(click -> takeFocus()));
        draft.sectionProperty().subscribe(section -> {
            body.getChildren().setAll(tab());
            toolbar.getChildren().setAll(tab().tools());
            keys.setText(tab().keys());
        });
        draft.follow(spot -> {
            // Undoing what was typed beside a table leaves the caret there.
            if (!(getScene() != null && getScene().getFocusOwner() instanceof TextArea && tab().isFocusWithin())) {
                takeFocus();
            }
        });
    }

    void takeFocus() {
        applyCss();
        tab().takeFocus();
    }

    /** Cancels something, or brings the focus back to the table or the easel. Returns whether it did either. */
    boolean escape() {
        Node before = getScene().getFocusOwner();
        takeFocus();
        return tab().escape() || !Objects.equals(before, getScene().getFocusOwner());
    }

    private void turn(int by) {
        model.turn(by);
        takeFocus();
    }

    private EditorTab tab() {
        return built.computeIfAbsent(model.draft().sectionProperty().get(), section -> switch (section) {
            case SPRITES -> new PainterView(model.sprites(), model.preferences());
            case BALANCE -> new BalanceView(model.balance(), model.preferences());
            default ->
                new SheetView(model.sheet(section.layout().orElseThrow()), model.preferences(), model::playTestFacing);
        });
    }

    private void command(Button button, String shortcut, Runnable action) {
        key(shortcut, action);
        button.setOnAction(event -> action.run());
        button.setTooltip(new Tooltip(model.words()
                .say(
                        "tool.tip",
                        button.getText(),
                        KeyCombination.valueOf(shortcut).getDisplayText())));
    }

    private void key(String shortcut, Runnable action) {
        shortcuts.put(KeyCombination.valueOf(shortcut), action);
    }

    private void pressed(KeyEvent key) {
        shortcuts.forEach((shortcut, action) -> {
            if (shortcut.match(key)) {
                key.consume();
                action.run();
            }
        });
    }
}
