package parlour.ui.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.gamepad.Pad;
import parlour.gamepad.PadControl;
import parlour.system.SystemKeys;

/**
 * One of a screen's keys, and the gamepad's button for the same. The binding works them, and words them in the hints and the help.
 *
 * <p>A key is named as JavaFX names it: {@code R}, {@code Page Up}, {@code Shortcut+Z}.
 */
public final class KeyBinding {
    private static final String ANY = "";
    /** What a gamepad has in the place of the keys that work the menus. */
    private static final Map<String, PadControl> MENU_KEYS = Map.of(
            "Enter",
            PadControl.SOUTH,
            "Esc",
            PadControl.EAST,
            "F1",
            PadControl.SELECT,
            "Tab",
            PadControl.DOWN,
            "Up",
            PadControl.UP,
            "Down",
            PadControl.DOWN,
            "Left",
            PadControl.LEFT,
            "Right",
            PadControl.RIGHT);

    private final String key;
    private final String label;
    private final @Nullable DoubleConsumer action;
    private String legend;
    private @Nullable PadControl padControl;
    private boolean enabled = true;
    private boolean hinted;
    private boolean repeats;
    private boolean whileTyping;
    private boolean leftToControl;

    /** Equal for two keys that do the same, so that it is let go only with the last of them. */
    private record SeatAction<A extends Enum<A>>(SeatControls<A> controls, Seat seat, A action)
            implements DoubleConsumer {
        @Override
        public void accept(double amount) {
            controls.act(seat, action, amount);
        }
    }

    private KeyBinding(String key, String label, @Nullable DoubleConsumer action) {
        this.key = key;
        this.label = label;
        this.action = action;
        legend = legendOf(key);
        // In a Mac's text field, Cmd with Backspace deletes the line.
        whileTyping = key.matches("Esc|F\\d+|Page .*|(Shortcut|Ctrl)\\+(?!Backspace).*");
    }

    /** With an empty label, the key is listed nowhere. */
    public static KeyBinding of(String key, String label, Runnable action) {
        return new KeyBinding(key, label, amount -> {
            if (amount > 0) {
                action.run();
            }
        });
    }

    /** Sends a named action to a seat as the key goes down, and again as it comes up. */
    public static <A extends Enum<A>> KeyBinding forSeat(
            String key, String label, SeatControls<A> controls, Seat seat, A action) {
        return new KeyBinding(key, label, new SeatAction<>(controls, seat, action));
    }

    /** Any key but Esc, a modifier or a shortcut. */
    public static KeyBinding anyKey(Runnable action) {
        return of(ANY, "", action);
    }

    /** Only lists keys, which the focused control handles by itself. */
    public static KeyBinding listed(String label, String... keys) {
        return new KeyBinding(keys[0], label, null)
                .shownAs(Stream.of(keys).map(KeyBinding::legendOf).collect(Collectors.joining(" ")));
    }

    /** Keeps a key for the focused control, whatever later bindings say. */
    public static KeyBinding leftToControl(String key) {
        KeyBinding binding = of(key, "", () -> {});
        binding.leftToControl = true;
        return binding;
    }

    /** What is printed on the key with this name. */
    public static String legendOf(String key) {
        return SystemKeys.CURRENT.legendOf(key);
    }

    /** Several lists as one. */
    @SafeVarargs
    public static List<KeyBinding> join(List<KeyBinding>... lists) {
        List<KeyBinding> all = new ArrayList<>();
        for (List<KeyBinding> bindings : lists) {
            all.addAll(bindings);
        }
        return all;
    }

    public KeyBinding when(boolean condition) {
        enabled &= condition;
        return this;
    }

    /** Gives it a button or a direction on a gamepad. */
    public KeyBinding onPad(@Nullable PadControl control) {
        padControl = control;
        return this;
    }

    /** Shows it on the screen itself, and not only in the help. */
    public KeyBinding hinted() {
        hinted = true;
        return this;
    }

    /** Lets a held key act again and again. */
    public KeyBinding repeating() {
        repeats = true;
        return this;
    }

    /** Lets a plain key work even in a text field, as Esc, function keys and shortcuts always do. */
    public KeyBinding evenWhileTyping() {
        whileTyping = true;
        return this;
    }

    /** The same binding, with its key left to whatever else wants it. */
    public KeyBinding onlyListed() {
        KeyBinding listed = new KeyBinding(key, label, null).shownAs(legend).onPad(padControl);
        return hinted ? listed.hinted() : listed;
    }

    public KeyBinding shownAs(String text) {
        legend = text;
        return this;
    }

    /** What is printed on the pad's button for a key, which a menu's keys have by default. Empty if it has none. */
    public static String legendOn(Pad pad, String key, @Nullable PadControl own) {
        PadControl control = own == null ? MENU_KEYS.get(key) : own;
        return control == null ? "" : pad.legendOf(control);
    }

    /** For each label, the legends of its keys, in order. A key that is listed twice keeps its first meaning. */
    public static Map<String, List<String>> legends(List<KeyBinding> bindings, boolean onlyHinted, PadsInUse pads) {
        Map<String, List<String>> legends = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        for (KeyBinding binding : bindings) {
            String shown = pads.of(binding.seat())
                    .map(pad -> legendOn(pad, binding.key, binding.padControl))
                    .orElse(binding.legend);
            if (binding.enabled
                    && taken.add(binding.legend)
                    && !binding.label.isEmpty()
                    && (binding.hinted || !onlyHinted)
                    && !shown.isEmpty()) {
                legends.computeIfAbsent(binding.label, label -> new ArrayList<>())
                        .add(shown);
            }
        }
        legends.replaceAll((label, all) -> all.stream().distinct().toList());
        // What no gamepad can do, such as typing, still needs its keys.
        return legends.isEmpty() && !pads.equals(PadsInUse.NONE)
                ? legends(bindings, onlyHinted, PadsInUse.NONE)
                : legends;
    }

    public boolean worksOnPad() {
        return works() && padControl != null;
    }

    public boolean takes(PadControl control) {
        return works() && padControl == control;
    }

    /** Empty for a key that anyone may press. */
    public Optional<Seat> seat() {
        return action instanceof SeatAction<?> ofSeat ? Optional.of(ofSeat.seat()) : Optional.empty();
    }

    /** Whether it acts on this key, given by name, with no modifier held. */
    public boolean takes(String plainKey) {
        return works() && (key.equals(plainKey) || (key.equals(ANY) && !plainKey.equals("Esc")));
    }

    /** 1 presses the key, and 0 lets it go. */
    public void send(double amount) {
        Objects.requireNonNull(action, "Its control handles this key").accept(amount);
    }

    String key() {
        return key;
    }

    boolean works() {
        return enabled && action != null;
    }

    boolean isAnyKey() {
        return key.equals(ANY);
    }

    boolean isLeftToControl() {
        return leftToControl;
    }

    boolean repeats() {
        return repeats;
    }

    boolean worksWhileTyping() {
        return whileTyping;
    }

    boolean doesTheSameAs(KeyBinding other) {
        return Objects.equals(action, other.action);
    }
}
