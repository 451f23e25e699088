package parlour.games.texty.pack;

import java.util.regex.Pattern;
import parlour.words.Formulas;

/** Keeps a spreadsheet from running or converting text, by an apostrophe that reading removes exactly. */
final class Apostrophes {
    private static final int LONGEST_VALUE = 40;

    /** What a spreadsheet would take for a truth, a number, a sum of money, a date or a time, and write back changed. */
    private static final Pattern VALUE = Pattern.compile(
            "true|false|(?=.*\\d)(?:[-+\\d\\s.,:/%()\\p{Sc}]|(?<=\\d)[et]|[ap]m|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?"
                    + "|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)+",
            Pattern.CASE_INSENSITIVE);

    /** Comes back from a spreadsheet as it went in. */
    private static final Pattern WHOLE = Pattern.compile("0|[1-9]\\d{0,8}");

    private Apostrophes() {}

    /** For a cell that may be meant as a number or a date. */
    static String guard(String cell) {
        return isFormula(cell) || (cell.startsWith("'") && isValue(cell)) ? "'" + cell : cell;
    }

    /** For a cell of words, where "007" and "1/2" must stay as they are. */
    static String guardText(String cell) {
        return isFormula(cell) || isValue(cell) ? "'" + cell : cell;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && (isFormula(cell) || isValue(cell)) ? cell.substring(1) : cell;
    }

    private static boolean isFormula(String cell) {
        return Formulas.startsOne(bare(cell));
    }

    private static boolean isValue(String cell) {
        String rest = bare(cell).stripTrailing();
        return rest.length() <= LONGEST_VALUE
                && VALUE.matcher(rest).matches()
                && !WHOLE.matcher(rest).matches();
    }

    /** Past apostrophes, so that text that is already guarded gets one more, and past spaces, which may be cut. */
    private static String bare(String cell) {
        int start = 0;
        while (start < cell.length() && "' \n".indexOf(cell.charAt(start)) >= 0) {
            start++;
        }
        return cell.substring(start);
    }
}
