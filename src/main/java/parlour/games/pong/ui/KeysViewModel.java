package parlour.games.pong.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import parlour.core.Seat;
import parlour.ui.KeyHint;
import parlour.ui.Settings;
import parlour.words.Words;

/** Which key does what. A key goes by the name that the keyboard's layout gives it, which is also what is shown. */
final class KeysViewModel {
    /** Keys that the window or its menus need (E ends, R restarts, H shows the rounds), that modify others, or that cannot be told apart. */
    private static final Pattern RESERVED = Pattern.compile(
            "[ERH]|Esc|Tab|Enter|F\\d+|Ctrl|Alt|Alt Graph|Meta|Windows|Command|.* Lock|Undefined|Dead .*");

    private final Settings settings;
    private final Words words;
    private final ObservableMap<KeySetting, String> keys = FXCollections.observableMap(new EnumMap<>(KeySetting.class));

    KeysViewModel(Settings settings, Words words) {
        this.settings = settings;
        this.words = words;
        for (KeySetting action : KeySetting.values()) {
            keys.put(action, settings.get(setting(action), action.usualKey));
        }
        // A file edited by hand may have left two actions on one key.
        if (Set.copyOf(keys.values()).size() < keys.size()
                || keys.values().stream()
                        .anyMatch(key -> key.isBlank() || RESERVED.matcher(key).matches())) {
            Stream.of(KeySetting.values()).forEach(action -> keys.put(action, action.usualKey));
        }
    }

    Words words() {
        return words;
    }

    /** Changes whenever any key does. */
    Observable changes() {
        return keys;
    }

    String key(KeySetting action) {
        return keys.getOrDefault(action, action.usualKey);
    }

    Optional<KeySetting> action(String key) {
        return Stream.of(KeySetting.values())
                .filter(action -> key(action).equals(key))
                .findFirst();
    }

    String describe(KeySetting action) {
        String move = words.say("move." + action.name().replaceFirst(".*_", ""));
        return action.hand == KeySetting.Hand.ANYONE
                ? move
                : words.say("keys.action", words.name("hand", action.hand), move);
    }

    /** Gives the action a new key, or changes nothing and says why not. */
    Optional<String> rebind(KeySetting action, String key) {
        if (RESERVED.matcher(key).matches()) {
            return Optional.of(key.equals("Undefined") ? words.say("keys.unknown") : words.say("keys.reserved", key));
        }
        Optional<KeySetting> taken = action(key).filter(other -> other != action);
        if (taken.isEmpty()) {
            keys.put(action, key);
            remember();
        }
        return taken.map(other -> words.say("keys.taken", key, describe(other)));
    }

    void reset() {
        Stream.of(KeySetting.values()).forEach(action -> keys.put(action, action.usualKey));
        remember();
    }

    /** The keys that move the people's bats in this kind of match. */
    List<KeyHint> hints(List<Seat> people, boolean sideways) {
        if (people.size() == 1) {
            List<String> all = new ArrayList<>(moves(KeySetting.Hand.LONE, sideways));
            all.add(words.say("keys.mouse"));
            return List.of(
                    new KeyHint(all, words.say("keys.move")),
                    new KeyHint(moves(KeySetting.Hand.of(people.get(0)), sideways), words.say("keys.also")));
        }
        return people.stream()
                .map(seat -> new KeyHint(moves(KeySetting.Hand.of(seat), sideways), words.name("role", seat)))
                .toList();
    }

    private List<String> moves(KeySetting.Hand hand, boolean sideways) {
        return hand.actions().stream()
                .filter(action -> sideways || action.dx == 0)
                .map(this::withDirection)
                .toList();
    }

    /** An arrow key says where it goes by itself. */
    private String withDirection(KeySetting action) {
        String key = key(action);
        return key.matches("Up|Down|Left|Right")
                ? key
                : key + (action.dy < 0 ? "↑" : action.dy > 0 ? "↓" : action.dx < 0 ? "←" : "→");
    }

    private void remember() {
        keys.forEach((action, key) -> settings.put(setting(action), key));
    }

    private static String setting(KeySetting action) {
        return "pong.key." + action.name();
    }
}
