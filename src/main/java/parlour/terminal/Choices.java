package parlour.terminal;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.core.BadInput;

/** Reads a constant from its name on the command line. */
public final class Choices {
    private Choices() {}

    /** The constant's name in lower case. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The choice that {@code typed} names in any letter case, or {@link BadInput} that lists them. */
    public static <T> T read(String option, String typed, List<T> choices, Function<T, String> word) {
        return choices.stream()
                .filter(choice -> word.apply(choice).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "bad.choice", option, typed, choices.stream().map(word).collect(Collectors.joining(", "))));
    }
}
