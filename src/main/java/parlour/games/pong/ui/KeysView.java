package parlour.games.pong.ui;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.KeyboardInput;
import parlour.words.Words;

/** A table of Pong's keys. Press a cell, then the key that it should have. */
final class KeysView extends VBox {
    private final KeysViewModel model;
    private final Words words;
    private final Map<KeySetting, Button> cells = new EnumMap<>(KeySetting.class);
    private final InvalidationListener onChange = changed -> showKeys();
    private @Nullable KeySetting listening;

    @FXML
    private GridPane grid;

    @FXML
    private Label message;

    KeysView(KeysViewModel model) {
        this.model = model;
        words = model.words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        int row = 0;
        for (KeySetting.Hand hand : KeySetting.Hand.values()) {
            if (hand == KeySetting.Hand.ANYONE) {
                for (KeySetting setting : hand.keys()) {
                    grid.addRow(++row, heading(model.describe(setting)), cell(setting));
                }
            } else {
                grid.addRow(++row, heading(words.name("hand", hand)));
                grid.addRow(row, hand.keys().stream().map(this::cell).toArray(Node[]::new));
            }
        }

        model.changes().addListener(new WeakInvalidationListener(onChange));
        listen(null);
    }

    @FXML
    private void reset() {
        model.reset();
        listen(null);
    }

    private static Label heading(String text) {
        Label label = new Label(text);
        label.getStyleClass().add("strong");
        return label;
    }

    private Button cell(KeySetting setting) {
        Button cell = new Button();
        cell.setId("key-" + setting.name());
        cell.getStyleClass().add("key-cell");
        cell.setMnemonicParsing(false);
        cell.setOnAction(event -> {
            listen(setting);
            // The prompt, and any refusal, is beneath the table.
            FormScroll.show(this);
        });
        cell.focusedProperty().addListener((source, before, focused) -> {
            if (!focused && listening == setting) {
                listen(null);
            }
        });
        cell.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (listening == setting && event.getCode() != KeyCode.TAB) {
                event.consume();
                heard(setting, event.getCode());
            }
        });
        cells.put(setting, cell);
        return cell;
    }

    private void heard(KeySetting setting, KeyCode key) {
        Optional<String> refusal = key == KeyCode.ESCAPE ? Optional.empty() : model.rebind(setting, key.getName());
        refusal.ifPresentOrElse(why -> say(why, "error"), () -> listen(null));
    }

    private void listen(@Nullable KeySetting setting) {
        listening = setting;
        say(setting == null ? words.say("keys.how") : words.say("keys.press", model.describe(setting)), "muted");
        showKeys();
    }

    private void say(String text, String style) {
        message.setText(text);
        message.getStyleClass().setAll("label", style);
    }

    private void showKeys() {
        cells.forEach((setting, cell) -> {
            Nodes.mark(cell, KeyboardInput.WANTS_EVERY_KEY, setting == listening);
            cell.setText(setting == listening ? "…" : KeyBinding.legendOf(model.key(setting)));
            cell.setAccessibleText(model.describe(setting) + ": " + model.key(setting));
        });
    }
}
