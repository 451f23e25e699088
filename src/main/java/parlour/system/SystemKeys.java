package parlour.system;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The keys that differ between systems, named as JavaFX names them.
 *
 * @param legends what is printed on a key, where this system's keyboards differ from the others'
 */
public record SystemKeys(String fullScreen, String history, String delete, String redo, Map<String, String> legends) {
    public static final SystemKeys CURRENT = of(OperatingSystem.CURRENT);

    private static final Map<String, String> COMMON_LEGENDS =
            Map.of("Up", "↑", "Down", "↓", "Left", "←", "Right", "→", "Comma", ",");

    public static SystemKeys of(OperatingSystem system) {
        return switch (system) {
            case WINDOWS, LINUX ->
                new SystemKeys(
                        "F11",
                        "Shortcut+H",
                        "Delete",
                        "Shortcut+Y",
                        Map.of("Shortcut", "Ctrl", "Delete", "Del", "Page Up", "PgUp", "Page Down", "PgDn"));
            // There F11 shows the desktop and Cmd+H hides the window, and the key marked Delete is Backspace.
            case MAC ->
                new SystemKeys(
                        "Ctrl+Shortcut+F",
                        "Shortcut+Y",
                        "Shortcut+Backspace",
                        "Shortcut+Shift+Z",
                        Map.of(
                                "Shortcut",
                                "Cmd",
                                "Backspace",
                                "Delete",
                                "Enter",
                                "Return",
                                "Page Up",
                                "fn ↑",
                                "Page Down",
                                "fn ↓"));
        };
    }

    /** What is printed on the keys of a name such as {@code Shortcut+Z}. */
    public String legendOf(String key) {
        return Stream.of(key.split("\\+", -1))
                .map(part -> legends.getOrDefault(part, COMMON_LEGENDS.getOrDefault(part, part)))
                .collect(Collectors.joining("+"));
    }
}
