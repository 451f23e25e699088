package parlour.ui.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import parlour.audio.SharedEffects;
import parlour.audio.Sound;
import parlour.audio.Tune;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Segments;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** The Settings screen: the window's own sections, then any that the games add. */
public final class SettingsView extends Screen {
    private final Words words = Words.shared();
    private final SettingsViewModel model;
    private final Sound sound;
    private final RenameViewModel renaming;

    @FXML
    private VBox data;

    @FXML
    private KeyHints hints;

    @FXML
    private VBox sections;

    @FXML
    private SegmentedButton theme;

    @FXML
    private ToggleSwitch reducedMotion;

    @FXML
    private ToggleSwitch muted;

    @FXML
    private Slider effects;

    @FXML
    private Slider music;

    @FXML
    private SegmentedButton textSize;

    @FXML
    private Label folder;

    public SettingsView(SettingsViewModel model, Services services, List<Node> gameSections) {
        sound = services.preferences().sound();
        this.model = model;
        renaming = new RenameViewModel(services);
        Fxml.load(this, words);
        folder.setText(services.folder().toAbsolutePath().toString());
        gameSections.forEach(section -> section.getStyleClass().addAll("panel", "section"));
        sections.getChildren().addAll(sections.getChildren().size() - 1, gameSections);
    }

    @FXML
    private void initialize() {
        hints.show(keys());
        Segments.bind(theme, List.of(Theme.values()), choice -> words.name("theme", choice), model.themeProperty());
        Segments.bind(
                textSize,
                List.of(TextSize.values()),
                size -> words.say("settings.percent", size.factor()),
                model.textSizeProperty());
        data.getChildren().add(1, new RenameView(renaming));

        reducedMotion.selectedProperty().bindBidirectional(model.reducedMotionProperty());
        muted.selectedProperty().bindBidirectional(model.mutedProperty());
        effects.valueProperty().bindBidirectional(model.effectsVolumeProperty());
        music.valueProperty().bindBidirectional(model.musicVolumeProperty());

        // Each volume is heard as it is set.
        effects.valueProperty()
                .map(percent -> percent.intValue() / 10)
                .subscribe((before, now) -> sound.play(SharedEffects.SAMPLE));
        music.valueProperty().subscribe((before, now) -> sound.music(Tune.NEON));
        music.focusedProperty().subscribe((before, focused) -> sound.stopMusic());
    }

    @Override
    public void shown() {
        renaming.refresh();
        theme.getButtons().stream().filter(ToggleButton::isSelected).forEach(Node::requestFocus);
    }

    @Override
    public void left() {
        sound.stopMusic();
    }

    @Override
    public List<KeyBinding> keys() {
        return List.of(
                KeyBinding.listed(words.say("key.move"), "Tab").hinted(),
                KeyBinding.listed(words.say("key.change"), "Left", "Right").hinted(),
                KeyBinding.listed(words.say("place.home"), "Esc").hinted());
    }

    @FXML
    private void openDataFolder() {
        model.openDataFolder();
    }
}
