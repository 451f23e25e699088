package parlour.ui.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.system.OperatingSystem;
import parlour.ui.OnFxThread;

/** The codes and texts are those that JavaFX gives on Linux under each layout. */
@ExtendWith(OnFxThread.class)
class KeyboardLayoutsTest {
    private final List<String> heard = new ArrayList<>();
    private TextField field;
    private Region court;

    @BeforeEach
    void connect() {
        field = new TextField();
        court = new Region();
        Stage stage = new Stage();
        stage.setScene(new Scene(new VBox(court, field)));
        stage.getScene().getRoot().applyCss();
        KeyboardLayouts.translateIn(stage);
        new KeyboardInput(
                stage.getScene(),
                () -> Stream.of("A", "Z", "J", "M", "2", "Ctrl+0", "Ctrl+H", "Ctrl+Comma")
                        .map(key -> KeyBinding.of(key, "", () -> heard.add(key)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "ф, A",
        "Ф, A",
        "я, Z",
        "о, J",
        "μ, M",
        "ζ, Z",
        "é, 2",
        "à, Ctrl+0",
        "р, Ctrl+H",
        "η, Ctrl+H",
        "б, Ctrl+Comma"
    })
    void aKeyWorksByItsPlace(String text, String key) {
        press(court, KeyCode.UNDEFINED, text, key.contains("+"));

        assertThat(heard).containsExactly(key);
    }

    @Test
    void twoBatsMoveAtOnce() {
        press(court, KeyCode.UNDEFINED, "ф", false);
        press(court, KeyCode.UNDEFINED, "о", false);

        assertThat(heard).containsExactly("A", "J");
    }

    @Test
    void aTextFieldTakesTheLayoutsLettersAndKeepsItsShortcuts() {
        press(field, KeyCode.UNDEFINED, "ф", false);
        field.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, "ф", "", KeyCode.UNDEFINED, false, false, false, false));
        boolean mac = OperatingSystem.CURRENT == OperatingSystem.MAC;
        field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "ф", KeyCode.UNDEFINED, false, !mac, false, mac));

        assertThat(field.getSelectedText()).isEqualTo("ф");
        assertThat(heard).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"AMPERSAND, DIGIT1", "QUOTE, DIGIT4", "MINUS, DIGIT6", "SEMICOLON, Q"})
    void onLinuxAloneASignMayAlsoBeTheKeyInItsPlace(KeyCode sign, KeyCode inItsPlace) {
        KeyEvent press = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", sign, false, false, false, false);

        assertThat(KeyboardLayouts.readings(press, OperatingSystem.LINUX))
                .extracting(KeyEvent::getCode)
                .containsExactly(sign, inItsPlace);
        assertThat(KeyboardLayouts.readings(press, OperatingSystem.WINDOWS)).containsExactly(press);
    }

    private static void press(Node target, KeyCode code, String text, boolean control) {
        target.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, control, false, false));
    }
}
