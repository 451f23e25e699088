package parlour.ui;

import java.util.List;
import java.util.stream.Stream;

/** Some keys, by name, and what they do. */
public record KeyHint(List<String> keys, String does) {
    public KeyHint {
        keys = List.copyOf(keys);
    }

    /** From a message such as {@code Ctrl H=History|Esc=Home}. */
    public static List<KeyHint> listed(String message) {
        return Stream.of(message.split("\\|", -1))
                .map(pair -> pair.split("=", 2))
                .map(pair -> new KeyHint(List.of(pair[0].split(" ", -1)), pair[1]))
                .toList();
    }
}
