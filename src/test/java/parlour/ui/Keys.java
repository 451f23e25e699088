package parlour.ui;

import java.util.List;
import java.util.Optional;
import parlour.ui.input.KeyBinding;

/** Presses keys through their bindings, with no keyboard. */
public final class Keys {
    private Keys() {}

    /** Returns the binding that took the key, which can then let it go. */
    public static Optional<KeyBinding> press(List<KeyBinding> bindings, String key) {
        Optional<KeyBinding> binding =
                bindings.stream().filter(each -> each.takes(key)).findFirst();
        binding.ifPresent(found -> found.send(1));
        return binding;
    }
}
