package parlour.ui;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The player's choices as properties, which are stored as they change. A value that cannot be read means the default. */
public final class Settings {
    private final Map<String, String> values;
    private final BiConsumer<String, @Nullable String> store;
    private final Map<String, ObjectProperty<?>> properties = new HashMap<>();

    /** {@code store} hears each change, with null for a setting that is removed. */
    public Settings(Map<String, String> stored, BiConsumer<String, @Nullable String> store) {
        this.values = new HashMap<>(stored);
        this.store = store;
    }

    public String get(String key, String usual) {
        return values.getOrDefault(key, usual);
    }

    /** For values that nothing observes, such as a game's last setup. */
    public void put(String key, String value) {
        if (!value.equals(values.put(key, value))) {
            store.accept(key, value);
        }
    }

    /** Also from the file, where another window may have put it. */
    public void remove(String key) {
        values.remove(key);
        store.accept(key, null);
    }

    public <T extends Enum<T>> T get(String key, T usual) {
        return Arrays.stream(usual.getDeclaringClass().getEnumConstants())
                .filter(constant ->
                        constant.name().equalsIgnoreCase(get(key, "").strip()))
                .findFirst()
                .orElse(usual);
    }

    /** The one property for this key. */
    public <T extends Enum<T>> ObjectProperty<T> choice(String key, T usual) {
        return property(key, get(key, usual), Enum::name);
    }

    public ObjectProperty<Boolean> flag(String key, boolean usual) {
        return property(
                key, Boolean.parseBoolean(get(key, Boolean.toString(usual)).strip()), String::valueOf);
    }

    /** A whole number from 0 to 100. */
    public ObjectProperty<Number> percent(String key, int usual) {
        String stored = get(key, "").strip();
        return property(
                key,
                stored.matches("100|[0-9]{1,2}") ? Integer.parseInt(stored) : usual,
                value -> Integer.toString(value.intValue()));
    }

    @SuppressWarnings("unchecked") // A key is always asked for with the same type.
    private <T> ObjectProperty<T> property(String key, T initial, Function<T, String> text) {
        return (ObjectProperty<T>) properties.computeIfAbsent(key, absent -> {
            ObjectProperty<T> property = new SimpleObjectProperty<>(initial);
            property.addListener((source, before, now) -> put(key, text.apply(now)));
            return property;
        });
    }
}
