package parlour.ui;

import java.util.List;

/** Some keys, by name, and what they do. */
public record KeyHint(List<String> keys, String does) {
    public KeyHint {
        keys = List.copyOf(keys);
    }
}
