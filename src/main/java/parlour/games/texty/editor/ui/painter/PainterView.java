package parlour.games.texty.editor.ui.painter;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.editor.ui.painter.SpriteCanvasViewModel.Tool;
import parlour.games.texty.editor.ui.parts.EditorTab;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.Artwork;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** The sprite painter. */
public final class PainterView extends EditorTab {
    private static final List<Tool> TOOLS = List.of(Tool.values());
    private static final List<String> TOOL_KEYS = List.of("D", "E", "F", "L", "B", "P");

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

    public PainterView(SpritesViewModel sprites, Services services) {
        this.sprites = sprites;
        model = new SpriteCanvasViewModel(sprites);
        words = sprites.draft().words();
        canvas = new SpriteCanvas(model);
        box = new BrushPanel(sprites, model, services);
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        canvas.setAccessibleHelp(words.say("canvas.about"));
        VBox.setVgrow(canvas, Priority.ALWAYS);
        studio.getChildren().addAll(canvas, new FrameStrip(sprites));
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
    }

    @Override
    public List<Node> tools() {
        return List.of(tools);
    }

    @Override
    public List<KeyBinding> keys() {
        String colours = words.say("key.colours");
        return KeyBinding.join(
                List.of(
                        KeyBinding.listed(words.say("key.paint"), "Space").hinted(),
                        KeyBinding.listed(words.say("key.drag"), "Shift").hinted()),
                IntStream.range(0, TOOLS.size())
                        .mapToObj(i -> KeyBinding.of(
                                        TOOL_KEYS.get(i),
                                        words.say("tool"),
                                        () -> model.toolProperty().set(TOOLS.get(i)))
                                .hinted())
                        .toList(),
                List.of(
                        KeyBinding.of("Shift+C", "", () -> box.inks().step(-1)).repeating(),
                        KeyBinding.of("Shift+V", "", () -> box.papers().step(-1))
                                .repeating(),
                        KeyBinding.of("Shift+G", "", () -> box.glyphs().step(-1))
                                .repeating(),
                        KeyBinding.of("C", colours, () -> box.inks().step(1))
                                .repeating()
                                .hinted(),
                        KeyBinding.of("V", colours, () -> box.papers().step(1))
                                .repeating()
                                .hinted(),
                        KeyBinding.of(
                                        "G",
                                        words.say("brush.glyph"),
                                        () -> box.glyphs().step(1))
                                .repeating()
                                .hinted(),
                        KeyBinding.listed(words.say("key.before"), "Shift+C", "V", "G"),
                        KeyBinding.of("X", words.say("brush.pixels"), box::choosePixels)
                                .hinted(),
                        KeyBinding.of("Page Down", words.say("key.frame"), () -> sprites.stepFrame(1))
                                .repeating(),
                        KeyBinding.of("Page Up", words.say("key.frame"), () -> sprites.stepFrame(-1))
                                .repeating(),
                        KeyBinding.of("N", words.say("frame.add"), sprites::addFrame),
                        KeyBinding.listed(words.say("key.move"), "Left", "Right"),
                        KeyBinding.listed(words.say("key.background"), "Shift+Space"),
                        KeyBinding.listed(words.say("key.erase"), "Delete"),
                        KeyBinding.listed(words.say("key.slide"), "Shortcut+Left", "Right"),
                        KeyBinding.of("Shortcut+N", words.say("key.addSprite"), this::add),
                        KeyBinding.of("Shortcut+D", words.say("key.duplicate"), sprites::duplicate),
                        KeyBinding.of("Shortcut+F", words.say("key.chooseSprite"), this::find)));
    }

    @Override
    public void takeFocus() {
        (studio.isVisible() ? canvas : first).requestFocus();
    }

    @Override
    public boolean escape() {
        return model.cancel();
    }

    @FXML
    private void add() {
        sprites.add();
        takeFocus();
    }

    @FXML
    private void addRiddler() {
        sprites.addFixture(Sprite.RIDDLER);
    }

    @FXML
    private void addLock() {
        sprites.addFixture(Sprite.LOCK);
    }

    @FXML
    private void rename() {
        sprites.rename();
    }

    @FXML
    private void duplicate() {
        sprites.duplicate();
    }

    @FXML
    private void delete() {
        sprites.delete();
    }

    private void find() {
        names.requestFocus();
        names.show();
    }

    private void offerTools() {
        Segments.bind(tool, TOOLS, each -> words.name("tool", each), model.toolProperty());
        for (int i = 0; i < TOOLS.size(); i++) {
            Tool each = TOOLS.get(i);
            ToggleButton button = tool.getButtons().get(i);
            button.setGraphic(new Icon(each.name().toLowerCase(Locale.ROOT)));
            button.setTooltip(new Tooltip(words.say("tool.tip", words.name("tool.about", each), TOOL_KEYS.get(i))));
            button.setOnMouseClicked(event -> takeFocus());
        }
    }

    private void offerSprites() {
        names.valueProperty().addListener((source, before, name) -> {
            if (!following && name != null) {
                sprites.select(name, 0);
            }
        });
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
}
