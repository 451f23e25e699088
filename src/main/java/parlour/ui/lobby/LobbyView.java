package parlour.ui.lobby;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.ui.Screen;
import parlour.ui.controls.FieldFocus;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.HowToPlay;
import parlour.words.Words;

/** A game's rules beside its setup form, with any unfinished match on offer above. */
final class LobbyView extends Screen {
    private final LobbyViewModel model;

    @FXML
    private KeyHints hints;

    @FXML
    private ScaledDrawing picture;

    @FXML
    private VBox about;

    @FXML
    private HBox unfinished;

    @FXML
    private Label standing;

    @FXML
    private Button resume;

    @FXML
    private FormScroll form;

    @FXML
    private TextField seed;

    @FXML
    private Label warning;

    @FXML
    private Button start;

    LobbyView(LobbyViewModel model, Node art, ObservableValue<Words> rules, Node setupForm) {
        this.model = model;
        Fxml.load(this, model.words());
        picture.getContent().add(art);
        rules.subscribe(words -> about.getChildren().setAll(picture, new HowToPlay(words)));
        form.setContent(setupForm);
    }

    @FXML
    private void initialize() {
        hints.show(keys());

        standing.textProperty().bind(model.standing());
        Nodes.showWhen(unfinished, model.resumable());
        Nodes.showWhen(warning, model.resumable());
        seed.textProperty().bindBidirectional(model.seedProperty());
        start.disableProperty().bind(model.canStart().map(valid -> !valid));
        model.resumable().subscribe(this::favourResume);
    }

    @Override
    public void shown() {
        model.refreshWithPeople();
        (model.resumable().get() ? resume : start).requestFocus();
    }

    @Override
    public List<KeyBinding> keys() {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        Words words = model.words();
        boolean listOpen = focused instanceof ComboBoxBase<?> box && box.isShowing();
        return List.of(
                KeyBinding.listed(words.say("key.choose"), "Enter").hinted(),
                // Enter starts from anywhere in the form; a plain button keeps it for itself.
                KeyBinding.of("Enter", "", start::fire)
                        .evenWhileTyping()
                        .when(!(focused instanceof Button || focused instanceof MenuButton)),
                // A combo box or a row of choices would take these to change its value.
                KeyBinding.of("Up", words.say("key.field"), () -> FieldFocus.move(this, -1))
                        .evenWhileTyping()
                        .repeating()
                        .when(!listOpen),
                KeyBinding.of("Down", words.say("key.field"), () -> FieldFocus.move(this, 1))
                        .evenWhileTyping()
                        .repeating()
                        .when(!listOpen),
                KeyBinding.listed(words.say("place.home"), "Esc").hinted());
    }

    @FXML
    private void resume() {
        model.resume();
    }

    @FXML
    private void start() {
        model.startNew();
    }

    /** With a match to lose, the primary button, and so a quick Enter, is the one that keeps it. */
    private void favourResume(boolean resumable) {
        Nodes.mark(start, "second", resumable);
        if (resumable && start.isFocused()) {
            resume.requestFocus();
        }
    }
}
