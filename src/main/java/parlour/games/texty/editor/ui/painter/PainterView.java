package parlour.games.texty.editor.ui.painter;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.editor.Brush;
import parlour.games.texty.editor.ui.painter.SpriteCanvasViewModel.Tool;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.Artwork;
import parlour.ui.Preferences;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The sprite painter. */
public final class PainterView extends EditorTab {
    private static final List<Tool> TOOLS = List.of(Tool.values());
    private static final List<KeyCode> TOOL_KEYS =
            List.of(KeyCode.D, KeyCode.E, KeyCode.F, KeyCode.L, KeyCode.B, KeyCode.P);

    private final SpritesViewModel sprites;
    private final SpriteCanvasViewModel model;
    private final Words words;
    private final SpriteCanvas canvas;
    private final BrushPanel box;
    private boolean following;

    @FXML
    private HBox tools;

    @FXML
    private ComboBox<String> names;

    @FXML
    private MenuItem blank;

    @FXML
    private MenuItem riddler;

    @FXML
    private MenuItem lock;

    @FXML
    private Button rename;

    @FXML
    private Button duplicate;

    @FXML
    private Button delete;

    @FXML
    private VBox nothing;

    @FXML
    private Button first;

    @FXML
    private VBox studio;

    @FXML
    private SegmentedButton tool;

    @FXML
    private Spinner<Integer> wide;

    @FXML
    private Spinner<Integer> tall;

    public PainterView(SpritesViewModel sprites, Preferences preferences) {
        this.sprites = sprites;
        model = new SpriteCanvasViewModel(sprites);
        words = sprites.draft().words();
        Fxml.load(this, words);
        canvas = new SpriteCanvas(model);
        canvas.setAccessibleHelp(words.say("easel.about"));
        VBox.setVgrow(canvas, Priority.ALWAYS);
        studio.getChildren().addAll(canvas, new FrameStrip(sprites));
        box = new BrushPanel(sprites, model, preferences);
        widthProperty().subscribe(width -> box.setPrefWidth(Math.max(272, Math.min(592, width.doubleValue() * 0.3))));
        getChildren().add(box);
        offerTools();
        offerSprites();
        wide.setValueFactory(new SpinnerValueFactory.IntegerSpinnerValueFactory(1, Sprite.WIDEST));
        tall.setValueFactory(new SpinnerValueFactory.IntegerSpinnerValueFactory(1, Sprite.TALLEST));
        for (Spinner<Integer> side : List.of(wide, tall)) {
            side.valueProperty().addListener((source, before, now) -> {
                if (!following) {
                    sprites.resize(wide.getValue(), tall.getValue());
                }
            });
        }
        sprites.artworkProperty().subscribe(art -> follow());
        sprites.selectedProperty().subscribe(spot -> follow());
        sprites.namesProperty().subscribe(all -> follow());
        setOnKeyPressed(this::pressed);
    }

    @Override
    public List<Node> tools() {
        return List.of(tools);
    }

    @Override
    public String keys() {
        return words.say("keys.painter");
    }

    @Override
    public void takeFocus() {
        (studio.isVisible() ? canvas : first).requestFocus();
    }

    @Override
    public boolean escape() {
        return model.cancel();
    }

    @Override
    public void add() {
        sprites.add();
        takeFocus();
    }

    @Override
    public void duplicate() {
        sprites.duplicate();
    }

    @Override
    public void find() {
        names.requestFocus();
        names.show();
    }

    private void offerTools() {
        Segments.bind(tool, TOOLS, each -> words.name("tool", each), model.toolProperty());
        for (int i = 0; i < TOOLS.size(); i++) {
            Tool each = TOOLS.get(i);
            ToggleButton button = tool.getButtons().get(i);
            button.setGraphic(new Icon(each.name().toLowerCase(Locale.ROOT)));
            button.setTooltip(new Tooltip(words.say(
                    "tool.tip", words.name("tool.about", each), TOOL_KEYS.get(i).getName())));
            button.setOnMouseClicked(event -> takeFocus());
        }
    }

    private void offerSprites() {
        names.valueProperty().addListener((source, before, name) -> {
            if (!following && name != null) {
                sprites.select(name, 0);
            }
        });
        blank.setOnAction(event -> add());
        first.setOnAction(event -> add());
        riddler.setOnAction(event -> sprites.addFixture(Sprite.RIDDLER));
        lock.setOnAction(event -> sprites.addFixture(Sprite.LOCK));
        rename.setOnAction(event -> sprites.rename());
        duplicate.setOnAction(event -> duplicate());
        delete.setOnAction(event -> sprites.delete());
    }

    private void follow() {
        Optional<Artwork> art = sprites.artworkProperty().get();
        following = true;
        if (!names.getItems().equals(sprites.namesProperty().get())) {
            names.getItems().setAll(sprites.namesProperty().get());
            // A value that was set before it was listed would not be shown.
            names.setValue(null);
        }
        names.setValue(sprites.name());
        art.ifPresent(shown -> {
            wide.getValueFactory().setValue(shown.width());
            tall.getValueFactory().setValue(shown.height());
        });
        following = false;
        Nodes.show(nothing, art.isEmpty());
        List.of(studio, box).forEach(part -> Nodes.show(part, art.isPresent()));
        List.of(names, rename, duplicate, delete).forEach(control -> control.setDisable(art.isEmpty()));
    }

    private void pressed(KeyEvent key) {
        if (key.isShortcutDown() || key.isAltDown() || key.getTarget() instanceof TextInputControl) {
            return;
        }
        int by = key.isShiftDown() ? -1 : 1;
        switch (key.getCode()) {
            case C -> box.inks().step(by);
            case V -> box.papers().step(by);
            case G -> box.glyphs().step(by);
            case X -> model.choose(brush -> brush.withGlyph(Brush.PIXELS));
            case N -> sprites.addFrame();
            case PAGE_UP -> sprites.stepFrame(-1);
            case PAGE_DOWN -> sprites.stepFrame(1);
            default -> {
                if (TOOL_KEYS.contains(key.getCode())) {
                    model.toolProperty().set(TOOLS.get(TOOL_KEYS.indexOf(key.getCode())));
                }
            }
        }
    }
}
