package parlour.words;

import java.util.regex.Pattern;

/** Keeps people's text from being run as a formula, in every file that is written for a spreadsheet. */
public final class Formulas {
    private static final String SIGN = "[=+\\-@＝＋－＠]";

    private static final Pattern START = Pattern.compile("[\\t\\r]|" + SIGN);

    /** Where a spreadsheet that splits at another separator, and so ignores the quotes, would start a formula. */
    private static final Pattern INSIDE = Pattern.compile("(?<=[;\\t\\r\\n])(?=[ \"]*" + SIGN + ")");

    private Formulas() {}

    public static boolean startsOne(String cell) {
        return START.matcher(cell).lookingAt();
    }

    /** Whether some spreadsheet would split the cell unless it is quoted. */
    public static boolean needsQuotes(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            char each = cell.charAt(at);
            if (each == ',' || each == ';' || each == '"' || Character.isISOControl(each)) {
                return true;
            }
        }
        return false;
    }

    /** Puts an apostrophe wherever a formula could start. */
    public static String guard(String cell) {
        return (startsOne(cell) ? "'" : "") + INSIDE.matcher(cell).replaceAll("'");
    }
}
