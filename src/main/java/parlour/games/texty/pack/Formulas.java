package parlour.games.texty.pack;

import parlour.history.CsvCells;

/** Keeps text from being run by a spreadsheet, in a way that reading undoes exactly. */
final class Formulas {
    private Formulas() {}

    static String guard(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    /** Looks past apostrophes, so that text that is already guarded gets one more, and past spaces, which may be cut. */
    private static boolean needsGuard(String text) {
        int start = 0;
        while (start < text.length() && "' \n".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        String first = text.substring(start, Math.min(text.length(), start + 1));
        return !CsvCells.text(first).equals(first);
    }
}
