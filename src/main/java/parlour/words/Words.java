package parlour.words;

import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Game;
import parlour.core.Rules;
import parlour.core.RulesKey;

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
        this.locale = marksDirection(locale) ? Locale.ENGLISH : locale;
        this.layers = layers;
    }

    /** The shared words in the player's locale. */
    public static Words shared() {
        return shared(Locale.getDefault());
    }

    /** {@link Locale#ROOT} gives the words for the terminal, which are the same everywhere. */
    public static Words shared(Locale locale) {
        return new Words(locale, () -> false);
    }

    public static Words of(String game) {
        return of(game, Locale.getDefault());
    }

    public static Words of(String game, Locale locale) {
        return new Words(locale, () -> false, bundleOf(game));
    }

    /** While {@code other} is true, a message {@code other.KEY} in the game's bundle stands in for {@code KEY}. */
    public static Words of(String game, BooleanSupplier other) {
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

    /** The most exact of {@code KEY.MODE.VERSION}, {@code KEY.MODE} and {@code KEY} that the bundles have. */
    public String keyFor(RulesKey rules, String key) {
        String ofMode = key + "." + rules.mode();
        return Stream.of(ofMode + "." + rules.version(), ofMode)
                .filter(this::containsKey)
                .findFirst()
                .orElse(key);
    }

    /** The name of a mode, and of its version if that has been superseded. Empty for a game with nothing to tell apart. */
    public Optional<String> mode(Game game, RulesKey rules) {
        if (game.rules().size() == 1) {
            return Optional.empty();
        }
        String key = "mode." + rules.mode();
        String name = containsKey(key) ? say(key) : rules.mode();
        boolean superseded = game.rules().stream()
                .map(Rules::key)
                .anyMatch(other -> other.mode().equals(rules.mode()) && other.version() > rules.version());
        return Optional.of(superseded ? say("mode.earlierRules", name, rules.version()) : name);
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

    private static String bundleOf(String game) {
        return "parlour.games." + game + ".messages";
    }

    /** As Arabic and Persian do. Their numbers run backwards in an English sentence, and the mark shows as a box. */
    private static boolean marksDirection(Locale locale) {
        return NumberFormat.getInstance(locale)
                .format(-1)
                .chars()
                .anyMatch(letter -> Character.getType(letter) == Character.FORMAT);
    }
}
