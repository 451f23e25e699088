package parlour.words;

import java.text.MessageFormat;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Game;

/** The shared resource bundles, with a game's own laid over them. Patterns are {@link MessageFormat}'s. */
public final class Words extends ResourceBundle {
    private static final String OTHER = "other.";
    private static final List<String> SHARED =
            List.of("parlour.words.messages", "parlour.words.history", "parlour.words.troubles");

    private final Locale locale;
    private final List<ResourceBundle> layers;
    private final BooleanSupplier other;

    private Words(Locale locale, BooleanSupplier other, String... own) {
        this(
                locale,
                other,
                Stream.concat(Stream.of(own), SHARED.stream())
                        .map(name -> ResourceBundle.getBundle(name, locale))
                        .toList());
    }

    private Words(Locale locale, BooleanSupplier other, List<ResourceBundle> layers) {
        this.other = other;
        this.locale = locale;
        this.layers = layers;
    }

    /** The shared words in the player's locale. */
    public static Words shared() {
        return shared(Locale.getDefault());
    }

    /** {@link Locale#ROOT} gives the words for the terminal and for storing, which are the same everywhere. */
    public static Words shared(Locale locale) {
        return new Words(locale, () -> false);
    }

    public static Words of(Game<?, ?, ?> game) {
        return of(game, Locale.getDefault());
    }

    public static Words of(Game<?, ?, ?> game, Locale locale) {
        return new Words(locale, () -> false, bundleOf(game));
    }

    /** While {@code other} is true, a message {@code other.KEY} in the game's bundle stands in for {@code KEY}. */
    public static Words of(Game<?, ?, ?> game, BooleanSupplier other) {
        return new Words(Locale.getDefault(), other, bundleOf(game));
    }

    /** With one more bundle on top, for a screen whose words need not be read until it opens. */
    public Words with(String bundle) {
        return new Words(locale, other, List.of(ResourceBundle.getBundle(bundle, locale), this));
    }

    public String say(String key, Object... arguments) {
        String pattern = getString(key);
        return arguments.length == 0 ? pattern : new MessageFormat(pattern, locale).format(arguments);
    }

    public String say(BadInput fault) {
        return say(fault.key(), fault.arguments().toArray());
    }

    /** The word for a constant, kept under {@code group.CONSTANT}. */
    public String name(String group, Enum<?> constant) {
        return say(group + "." + constant.name());
    }

    /** For each {@code word.…} that is now said another way, the usual way. */
    public Map<String, String> usualWords() {
        Map<String, String> usual = new HashMap<>();
        if (other.getAsBoolean()) {
            for (ResourceBundle layer : layers) {
                layer.keySet().stream()
                        .filter(key -> key.startsWith(OTHER + "word."))
                        .forEach(
                                key -> usual.put(layer.getString(key), layer.getString(key.substring(OTHER.length()))));
            }
        }
        return usual;
    }

    public String number(long value) {
        return say("number", value).replace('-', '−');
    }

    @Override
    public Locale getLocale() {
        return locale;
    }

    @Override
    protected @Nullable Object handleGetObject(String key) {
        for (ResourceBundle layer : layers) {
            if (other.getAsBoolean() && layer.containsKey(OTHER + key)) {
                return layer.getObject(OTHER + key);
            }
            if (layer.containsKey(key)) {
                return layer.getObject(key);
            }
        }
        return null;
    }

    @Override
    public Enumeration<String> getKeys() {
        return Collections.enumeration(layers.stream()
                .flatMap(layer -> layer.keySet().stream())
                .distinct()
                .toList());
    }

    private static String bundleOf(Game<?, ?, ?> game) {
        return "parlour.games." + game.id() + ".messages";
    }
}
