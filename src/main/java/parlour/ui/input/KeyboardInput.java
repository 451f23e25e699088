package parlour.ui.input;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import parlour.system.OperatingSystem;

/** Turns a window's key presses into the actions of its key bindings. A held key never acts twice. */
public final class KeyboardInput {
    /** The pseudo-class of a control that is waiting for any key, shortcuts and Esc included. */
    public static final String WANTS_EVERY_KEY = "listening";

    /** Held down, these would press one button after another as screens change under them. */
    private static final Set<KeyCode> NEVER_REPEAT = EnumSet.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.ESCAPE);

    private final Supplier<List<KeyBinding>> bindings;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final Map<KeyCode, KeyBinding> used = new EnumMap<>(KeyCode.class);
    private boolean lastPressWasUsed;

    /** The bindings are asked for at each press. */
    public KeyboardInput(Scene scene, Supplier<List<KeyBinding>> bindings) {
        this.bindings = bindings;
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
    }

    /** For when the window loses the keyboard, since no release will come for the keys that are down. */
    public void releaseAll() {
        held.clear();
        List.copyOf(used.keySet()).forEach(this::release);
    }

    private void pressed(KeyEvent event) {
        KeyCode key = event.getCode();
        KeyBinding known = used.get(key);
        if (held.add(key) || (known != null && known.repeats())) {
            find(event).ifPresent(binding -> {
                used.put(key, binding);
                event.consume();
                binding.send(1);
            });
        } else if (known != null || (NEVER_REPEAT.contains(key) && !isTyping(event))) {
            event.consume();
        }
        lastPressWasUsed = event.isConsumed();
    }

    /** A key that moves the focus to a text field must not also be typed into it. */
    private void typed(KeyEvent event) {
        if (lastPressWasUsed) {
            event.consume();
        }
    }

    private void released(KeyEvent event) {
        lastPressWasUsed = false;
        held.remove(event.getCode());
        if (used.containsKey(event.getCode())) {
            event.consume();
            release(event.getCode());
        }
    }

    private void release(KeyCode key) {
        KeyBinding binding = used.remove(key);
        if (binding != null && used.values().stream().noneMatch(binding::doesTheSameAs)) {
            binding.send(0);
        }
    }

    private Optional<KeyBinding> find(KeyEvent event) {
        if (event.getTarget() instanceof Node target
                && target.getPseudoClassStates().contains(PseudoClass.getPseudoClass(WANTS_EVERY_KEY))) {
            return Optional.empty();
        }
        List<KeyEvent> readings = KeyboardLayouts.readings(event, OperatingSystem.CURRENT);
        return bindings.get().stream()
                .filter(binding -> binding.works()
                        && readings.stream().anyMatch(press -> matches(binding, press))
                        && !belongsToControl(binding, event))
                .findFirst()
                .filter(binding -> !binding.isLeftToControl());
    }

    /** Shift makes no difference to a plain key, so a binding that needs it must come first. */
    private static boolean matches(KeyBinding binding, KeyEvent event) {
        if (binding.key().contains("+")) {
            return KeyCombination.valueOf(binding.key()).match(event);
        }
        boolean plain = !event.isControlDown() && !event.isAltDown() && !event.isMetaDown();
        return plain
                && binding.takes(event.getCode().getName())
                && !(binding.isAnyKey() && event.getCode().isModifierKey());
    }

    private static boolean belongsToControl(KeyBinding binding, KeyEvent event) {
        boolean tabbedToButton = event.getTarget() instanceof ButtonBase button && button.isFocusVisible();
        return (isTyping(event) && !binding.worksWhileTyping())
                || (tabbedToButton && binding.key().equals("Space"));
    }

    private static boolean isTyping(KeyEvent event) {
        return event.getTarget() instanceof TextInputControl
                || (event.getTarget() instanceof ComboBoxBase<?> box && box.isEditable());
    }
}
