package parlour.ui;

import java.util.List;
import java.util.Optional;
import parlour.ui.input.KeyBinding;

/** Presses the keys of a table, with no keyboard. */
public final class Keys {
    private Keys() {}

    /** Returns the row that took the key, which can then let it go. */
    public static Optional<KeyBinding> press(List<KeyBinding> table, String key) {
        Optional<KeyBinding> row =
                table.stream().filter(each -> each.takes(key)).findFirst();
        row.ifPresent(binding -> binding.send(1));
        return row;
    }
}
