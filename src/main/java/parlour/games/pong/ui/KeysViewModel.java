package parlour.games.pong.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import parlour.core.Seat;
import parlour.gamepad.PadControl;
import parlour.ui.Settings;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.SeatControls;
import parlour.words.Words;

/** Which key does what. A key goes by the name that the keyboard's layout gives it, which is also what is shown. */
final class KeysViewModel {
    /** Keys that the window or its menus need (E ends, R restarts, H shows the rounds), that modify others, or that cannot be told apart. */
    private static final Pattern RESERVED = Pattern.compile(
            "[ERH]|Esc|Tab|Enter|F\\d+|Ctrl|Alt|Alt Graph|Meta|Windows|Command|.* Lock|Undefined|Dead .*");

    /** Refused as a new choice, but kept for someone who has it already. */
    private static final String NEXT_OPPONENT = "N";

    private final Settings settings;
    private final Words words;
    private final ObservableMap<KeySetting, String> keys = FXCollections.observableMap(new EnumMap<>(KeySetting.class));

    KeysViewModel(Settings settings, Words words) {
        this.settings = settings;
        this.words = words;
        for (KeySetting setting : KeySetting.values()) {
            keys.put(setting, settings.get(nameOf(setting), setting.usualKey));
        }
        // Keys that were saved by 1.0.0 give a bat one up and one down key, however many ways it moves.
        if (!settings.get(nameOf(KeySetting.A_LEFT), "").isEmpty()
                && settings.get(nameOf(KeySetting.A_FOUR_UP), "").isEmpty()) {
            keys.put(KeySetting.A_FOUR_UP, key(KeySetting.A_UP));
            keys.put(KeySetting.A_FOUR_DOWN, key(KeySetting.A_DOWN));
            keys.put(KeySetting.B_FOUR_UP, key(KeySetting.B_UP));
            keys.put(KeySetting.B_FOUR_DOWN, key(KeySetting.B_DOWN));
        }
        // A file edited by hand may have left two actions on one key.
        if (keys.keySet().stream()
                        .anyMatch(setting -> clash(setting, key(setting)).isPresent())
                || keys.values().stream()
                        .anyMatch(key -> key.isBlank() || RESERVED.matcher(key).matches())) {
            Stream.of(KeySetting.values()).forEach(setting -> keys.put(setting, setting.usualKey));
        }
    }

    Words words() {
        return words;
    }

    /** Changes whenever any key does. */
    Observable changes() {
        return keys;
    }

    String key(KeySetting setting) {
        return keys.getOrDefault(setting, setting.usualKey);
    }

    private Optional<KeySetting> clash(KeySetting setting, String key) {
        return Stream.of(KeySetting.values())
                .filter(other -> other != setting
                        && other.hand.playsBeside(setting.hand)
                        && key(other).equals(key))
                .findFirst();
    }

    String describe(KeySetting setting) {
        String move = words.say("move." + setting.action);
        return setting.hand == KeySetting.Hand.ANYONE
                ? move
                : words.say("keys.action", words.name("hand", setting.hand), move);
    }

    /** Gives the action a new key, or changes nothing and says why not. */
    Optional<String> rebind(KeySetting setting, String key) {
        if (RESERVED.matcher(key).matches() || key.equals(NEXT_OPPONENT)) {
            return Optional.of(key.equals("Undefined") ? words.say("keys.unknown") : words.say("keys.reserved", key));
        }
        Optional<KeySetting> taken = clash(setting, key);
        if (taken.isEmpty()) {
            keys.put(setting, key);
            remember();
        }
        return taken.map(other -> words.say("keys.taken", key, describe(other)));
    }

    void reset() {
        Stream.of(KeySetting.values()).forEach(setting -> keys.put(setting, setting.usualKey));
        remember();
    }

    /** The keys that move the people's bats in this kind of match. Someone alone may use any of them. */
    List<KeyBinding> batKeys(List<Seat> people, boolean sideways, SeatControls<PongAction> controls) {
        List<KeyBinding> bindings = new ArrayList<>();
        for (Seat seat : people) {
            KeySetting.Hand own = KeySetting.Hand.of(seat, sideways);
            if (people.size() == 1) {
                bindings.addAll(moves(KeySetting.Hand.LONE, words.say("key.move"), sideways, controls, seat));
                bindings.add(KeyBinding.listed(words.say("key.move"), words.say("keys.mouse"))
                        .hinted());
                bindings.addAll(moves(own, words.say("keys.also"), sideways, controls, seat));
                bindings.addAll(moves(KeySetting.Hand.of(seat.other(), sideways), "", sideways, controls, seat));
            } else {
                bindings.addAll(moves(own, words.name("role", seat), sideways, controls, seat));
            }
        }
        if (people.size() == 2) {
            // Last, so that they are bat B's only where bat A has not taken them.
            bindings.addAll(moves(KeySetting.Hand.LONE, words.name("role", Seat.TWO), sideways, controls, Seat.TWO));
        }
        return bindings;
    }

    /** One person's first choice of keys, only to be listed. */
    List<KeyBinding> ownKeys(List<Seat> people, boolean sideways, Seat seat) {
        return moves(
                people.size() == 1 ? KeySetting.Hand.LONE : KeySetting.Hand.of(seat, sideways),
                words.say("key.move"),
                sideways,
                (anySeat, action, amount) -> {},
                seat);
    }

    /** For a key that anyone may press. */
    KeyBinding binding(KeySetting setting, SeatControls<PongAction> controls) {
        return KeyBinding.forSeat(key(setting), describe(setting), controls, Seat.ONE, setting.action);
    }

    private List<KeyBinding> moves(
            KeySetting.Hand hand, String label, boolean sideways, SeatControls<PongAction> controls, Seat seat) {
        return hand.keys().stream()
                .filter(setting -> sideways || setting.action == PongAction.UP || setting.action == PongAction.DOWN)
                .map(setting -> KeyBinding.forSeat(key(setting), label, controls, seat, setting.action)
                        .shownAs(withDirection(setting))
                        .onPad(PadControl.valueOf(setting.action.name()))
                        .hinted())
                .toList();
    }

    /** An arrow key says where it goes by itself. */
    private String withDirection(KeySetting setting) {
        String key = key(setting);
        String direction = switch (setting.action) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            default -> "→";
        };
        return KeyBinding.legendOf(key) + (key.matches("Up|Down|Left|Right") ? "" : direction);
    }

    private void remember() {
        keys.forEach((setting, key) -> settings.put(nameOf(setting), key));
    }

    private static String nameOf(KeySetting setting) {
        return "pong.key." + setting.name();
    }
}
