package parlour.core;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Whoever sits in a seat.
 *
 * @param id stays the same through a change of name. It is empty for a person known only by name, whom the history
 *     finds or adds when it stores their match.
 * @param parameters how a computer plays, in its game's own terms
 */
public record Player(String id, String name, boolean computer, Map<String, String> parameters) {
    public Player {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    public static Player person(String name) {
        return person("", Names.checked(name));
    }

    public static Player person(String id, String name) {
        return new Player(id, name, false, Map.of());
    }

    /** Its id comes from its game and its name, and so is the same on every machine. */
    public static Player computer(String game, String name, Map<String, String> parameters) {
        return new Player(game + ":" + Names.key(name), name, true, parameters);
    }

    /** The constant that a parameter names, or empty if it names none. */
    public <T extends Enum<T>> Optional<T> parameter(String key, Class<T> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equals(parameters.get(key)))
                .findFirst();
    }
}
