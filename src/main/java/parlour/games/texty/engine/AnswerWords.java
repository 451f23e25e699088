package parlour.games.texty.engine;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.core.Names;

/** An answer as the words, numbers and signs that its marking depends on. */
public final class AnswerWords {
    /** Accents, and the vowel points that Hebrew and Arabic may leave out. Other marks make another letter: й is
     * not и, though ё may be written without its dots. */
    private static final Pattern OPTIONAL_MARKS = Pattern.compile(
            "(?<=[\\p{IsLatin}\\p{IsGreek}\\p{IsHebrew}\\p{IsArabic}\\u0435])\\p{M}+|[\\u0301\\uFE0F'’ʼ]");

    private static final Map<String, String> SPELT_OUT = Map.of(
            "œ",
            "oe",
            "æ",
            "ae",
            "ø",
            "o",
            "ł",
            "l",
            "đ",
            "d",
            "&",
            " and ",
            "⁄",
            "/",
            "<",
            " less than ",
            ">",
            " greater than ");

    private static final Pattern POWER = Pattern.compile("(?<=\\d)[⁰¹²³⁴-⁹]+");
    private static final Pattern FRACTION = Pattern.compile("[¼-¾⅐-⅞]");
    private static final Pattern THOUSANDS =
            Pattern.compile("[1-9]\\d{0,2}(([, ]\\d{3})+(\\.\\d+)?|(\\.000|(\\.\\d{3}){2})(\\.\\d{3})*)");

    /** A word, a sign, or a number. A number has its minus sign as group 1, and its figures as group 2. */
    private static final Pattern PART = Pattern.compile("((?<![\\p{L}\\p{N}] ?)[-−–] ?|(?<= )[-−–])?"
            + "((" + THOUSANDS + ")(?![.,]?\\d)|(?<!\\d[.,])\\d+[.,]\\d+(?![.,]?\\d)|\\d+|(?<![\\p{L}\\p{N}.])\\.\\d+)"
            + "|[\\p{L}\\p{M}\\p{N}&&\\D]+|[+^×*=√]|(?<=\\d ?)/(?= ?\\d)|(?<=\\p{L})#");

    private AnswerWords() {}

    /** In lower case, with each number spelt one way between angle brackets. */
    static List<String> of(String text) {
        // Or 10² would become 102, and 1½ eleven halves.
        String spaced = FRACTION.matcher(POWER.matcher(text).replaceAll("^$0")).replaceAll(" $0");
        return PART.matcher(folded(spaced))
                .results()
                .map(part -> part.group(2) == null ? part.group() : number(part.group(1) != null, part.group(2)))
                .toList();
    }

    /** Every word as it is spelt. Only letter case, punctuation and the way to type œ make no difference. */
    static List<String> exactly(String text) {
        String spelt = Normalizer.normalize(text, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace("œ", "oe");
        return PART.matcher(spelt).results().map(MatchResult::group).toList();
    }

    /** The characters that a player must type, each with its marks. */
    public static List<String> letters(String text) {
        return Pattern.compile("[\\p{L}\\p{N}]\\p{M}*")
                .matcher(folded(text))
                .results()
                .map(letter -> Normalizer.normalize(letter.group(), Normalizer.Form.NFC))
                .toList();
    }

    static String number(boolean negative, String figures) {
        String plain = THOUSANDS.matcher(figures).matches()
                ? figures.replaceAll(figures.matches("[\\d.]+") ? "\\." : "[, ]", "")
                : figures.replace(',', '.');
        // The zeros of 007 are part of it, and 1.500 may be fifteen hundred.
        String shortest = plain.matches("\\d*\\.(\\d{1,2}|\\d{4,})")
                ? new BigDecimal(plain).stripTrailingZeros().toPlainString()
                : plain;
        return "<" + (negative ? "-" : "") + shortest + ">";
    }

    private static String folded(String text) {
        String decomposed = Names.key(Normalizer.normalize(text, Normalizer.Form.NFKC));
        return OPTIONAL_MARKS
                .matcher(Normalizer.normalize(decomposed, Normalizer.Form.NFD))
                .replaceAll("")
                .codePoints()
                .mapToObj(each -> Character.isDigit(each)
                        ? Integer.toString(Character.digit(each, 10))
                        : Character.toString(each))
                .map(each -> SPELT_OUT.getOrDefault(each, each))
                .collect(Collectors.joining());
    }
}
