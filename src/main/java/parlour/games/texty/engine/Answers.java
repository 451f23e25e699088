package parlour.games.texty.engine;

import java.text.Normalizer;
import java.util.regex.Pattern;
import parlour.core.Names;

/** Words as the parser and the making of a maze compare them. A seed's maze depends on this, so it never changes. */
public final class Answers {
    private static final Pattern MARKS = Pattern.compile("[\\p{M}'’]");
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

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
}
