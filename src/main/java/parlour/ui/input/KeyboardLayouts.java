package parlour.ui.input;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.event.EventDispatcher;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import parlour.system.OperatingSystem;

/**
 * Makes letters and digits work as keys on the layouts that lack them. On Windows and macOS JavaFX does this itself, but
 * on Linux it knows a key only by what it types. What is typed into a text field is left alone.
 */
public final class KeyboardLayouts {
    private static final Map<String, KeyCode> BY_TEXT = byText();

    /** AZERTY's digits and the Greek Q. Other layouts have these signs as keys in their own right. */
    private static final Map<KeyCode, KeyCode> SIGNS = Map.of(
            KeyCode.AMPERSAND, KeyCode.DIGIT1,
            KeyCode.QUOTEDBL, KeyCode.DIGIT3,
            KeyCode.QUOTE, KeyCode.DIGIT4,
            KeyCode.LEFT_PARENTHESIS, KeyCode.DIGIT5,
            KeyCode.MINUS, KeyCode.DIGIT6,
            KeyCode.UNDERSCORE, KeyCode.DIGIT8,
            KeyCode.SEMICOLON, KeyCode.Q);

    private KeyboardLayouts() {}

    /** Gives a key that JavaFX does not know the code of the American key in its place, for the window's controls too. */
    public static void translateIn(Window window) {
        EventDispatcher usual = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) -> usual.dispatchEvent(
                event instanceof KeyEvent key
                                && key.getCode() == KeyCode.UNDEFINED
                                && BY_TEXT.containsKey(key.getText())
                        ? withCode(key, BY_TEXT.getOrDefault(key.getText(), KeyCode.UNDEFINED))
                        : event,
                tail));
    }

    /** The press itself, and the one that it may be on another layout. */
    static List<KeyEvent> readings(KeyEvent press, OperatingSystem system) {
        KeyCode other = SIGNS.get(press.getCode());
        return other == null || system != OperatingSystem.LINUX
                ? List.of(press)
                : List.of(press, withCode(press, other));
    }

    private static KeyEvent withCode(KeyEvent key, KeyCode code) {
        return new KeyEvent(
                key.getSource(),
                key.getTarget(),
                key.getEventType(),
                key.getCharacter(),
                key.getText(),
                code,
                key.isShiftDown(),
                key.isControlDown(),
                key.isAltDown(),
                key.isMetaDown());
    }

    private static Map<String, KeyCode> byText() {
        Map<String, KeyCode> codes = new HashMap<>();
        // Russian and Ukrainian, Greek, and AZERTY without Shift and with it.
        put(codes, "йцукенгшщзфывапролдячсмитьі", "QWERTYUIOPASDFGHJKLZXCVBNMS");
        put(codes, "ςερτυθιοπασδφγηξκλζχψωβνμ", "WERTYUIOPASDFGHJKLZXCVBNM");
        put(codes, "éèçà2790", "27902790");
        codes.put("б", KeyCode.COMMA);
        return Map.copyOf(codes);
    }

    private static void put(Map<String, KeyCode> codes, String typed, String american) {
        for (int i = 0; i < typed.length(); i++) {
            String text = typed.substring(i, i + 1);
            KeyCode code = KeyCode.getKeyCode(american.substring(i, i + 1));
            codes.put(text, code);
            codes.put(text.toUpperCase(Locale.ROOT), code);
        }
    }
}
