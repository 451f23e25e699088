package parlour.games.texty.engine;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.core.Names;

/** Compares answers whole, ignoring case, accents, punctuation, spacing, a leading article or "it's a", and a plural s. */
public final class Answers {
    private static final Pattern MARKS = Pattern.compile("[\\p{M}'’]");
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern LEAD_IN = Pattern.compile(
            "^((i think|maybe|perhaps) )?((the answer is|its|it is|is it|you are|youre|i am|they are|theyre) )?((an?|the|some|your|my) )?");

    private Answers() {}

    /** Words in lower case without accents, one space apart. The same in every locale. */
    public static String plain(String text) {
        String folded = Normalizer.normalize(Names.key(text), Normalizer.Form.NFKD);
        return SEPARATORS
                .matcher(MARKS.matcher(folded).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }

    /** Its letters and digits alone. Empty for text that could never be an answer. */
    public static String bare(String text) {
        return plain(text).replace(" ", "");
    }

    public static boolean match(String typed, String answer) {
        return forms(typed).stream()
                .anyMatch(one -> forms(answer).stream()
                        .anyMatch(other -> one.equals(other) || plural(one, other) || plural(other, one)));
    }

    /** With and without the lead-in, since "a corn" may be "acorn". */
    private static List<String> forms(String text) {
        String plain = plain(text);
        return Stream.of(plain, LEAD_IN.matcher(plain).replaceFirst(""))
                .map(form -> form.replace(" ", ""))
                .filter(form -> !form.isEmpty())
                .toList();
    }

    private static boolean plural(String many, String one) {
        return many.equals(one + "s") || (many.equals(one + "es") && one.matches(".*(s|x|z|ch|sh|o)"));
    }
}
