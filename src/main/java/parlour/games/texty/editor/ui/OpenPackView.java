package parlour.games.texty.editor.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.editor.Origin;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.ui.balance.BalanceView;
import parlour.games.texty.editor.ui.painter.PainterView;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.editor.ui.tables.SheetView;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Segments;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;
import parlour.words.Words;

/** An open pack: its commands, its tabs and its problems. */
final class OpenPackView extends VBox {
    private final EditorViewModel model;
    private final DraftViewModel draft;
    private final FileViewModel files;
    private final Words words;
    private final Map<Section, EditorTab> built = new EnumMap<>(Section.class);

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
    private SegmentedButton tabs;

    @FXML
    private HBox toolbar;

    @FXML
    private StackPane body;

    @FXML
    private KeyHints hints;

    OpenPackView(EditorViewModel model) {
        this.model = model;
        draft = model.draft();
        files = model.files();
        words = model.words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        getChildren().add(getChildren().indexOf(hints), new ProblemsView(draft));
        packName.textProperty().bind(files.originProperty().map(Origin::name));
        packName.tooltipProperty()
                .bind(files.originProperty()
                        .map(origin -> origin.folder()
                                .map(folder -> new Tooltip(folder.toString()))
                                .orElse(null)));
        status.textProperty().bind(files.statusProperty());
        undo.disableProperty().bind(draft.canUndoProperty().not());
        redo.disableProperty().bind(draft.canRedoProperty().not());
        Map<String, List<String>> shortcuts = KeyBinding.legends(model.packKeys(), false, PadsInUse.NONE);
        for (Button button : List.of(undo, redo, open, saveAs, export, save)) {
            button.setTooltip(new Tooltip(words.say(
                    "tool.tip",
                    button.getText(),
                    Objects.requireNonNull(shortcuts.get(button.getText())).get(0))));
        }

        Segments.bind(
                tabs, List.of(Section.values()), section -> words.name("section", section), draft.sectionProperty());
        tabs.getButtons().forEach(button -> button.setOnMouseClicked(click -> takeFocus()));
        draft.sectionProperty().subscribe(section -> {
            body.getChildren().setAll(tab());
            toolbar.getChildren().setAll(tab().tools());
            hints.show(keys());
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

    List<KeyBinding> keys() {
        return KeyBinding.join(
                tab().keys(),
                List.of(
                        KeyBinding.of("Ctrl+Tab", words.say("key.nextTab"), () -> turn(1))
                                .hinted(),
                        KeyBinding.of("Ctrl+Shift+Tab", words.say("key.tabBefore"), () -> turn(-1)),
                        KeyBinding.of("Esc", words.say("key.back"), this::escape)),
                model.packKeys());
    }

    @FXML
    private void leave() {
        model.back();
    }

    @FXML
    private void undo() {
        draft.undo();
    }

    @FXML
    private void redo() {
        draft.redo();
    }

    @FXML
    private void showPacks() {
        files.showPacks();
    }

    @FXML
    private void save() {
        files.save();
    }

    @FXML
    private void saveAs() {
        files.saveAs();
    }

    @FXML
    private void export() {
        files.export();
    }

    @FXML
    private void playTest() {
        model.playTest();
    }

    /** Cancels something, or else brings the focus back to the table or the canvas, or else goes back. */
    private void escape() {
        Node before = getScene().getFocusOwner();
        takeFocus();
        if (!tab().escape() && Objects.equals(before, getScene().getFocusOwner())) {
            model.back();
        }
    }

    private void turn(int by) {
        model.turn(by);
        takeFocus();
    }

    private EditorTab tab() {
        return built.computeIfAbsent(draft.sectionProperty().get(), section -> switch (section) {
            case SPRITES -> new PainterView(model.sprites(), model.services());
            case BALANCE -> new BalanceView(model.balance(), model.services());
            default ->
                new SheetView(model.sheet(section.tableKind().orElseThrow()), model.services(), model::playTestFacing);
        });
    }
}
