package parlour.core;

import java.util.Arrays;
import java.util.List;

/** Something typed cannot be used. It carries a message key, so the window and the terminal word it alike. */
public final class BadInput extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String key;
    private final transient List<Object> arguments;

    public BadInput(String key, Object... arguments) {
        super(key + " " + Arrays.toString(arguments));
        this.key = key;
        this.arguments = List.of(arguments);
    }

    public String key() {
        return key;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
