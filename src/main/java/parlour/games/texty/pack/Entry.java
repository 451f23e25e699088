package parlour.games.texty.pack;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.core.Names;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Monster;

/** A table's row, read as values. A bad cell notes a fault and gives a stand-in, so that the rest is still checked. */
final class Entry {
    private static final int LONGEST_TEXT = 1_000;

    /** A spreadsheet may write 12 as 12.00 or 12,0, and 1200 as 1,200. 1.200 could be either, so it is neither. */
    private static final Pattern WHOLE = Pattern.compile("\\+?([1-9][, '][0-9]{3}|[0-9]{1,9})(?:[.,]00?)?");

    private static final Pattern SCIENTIFIC = Pattern.compile("[0-9](\\.[0-9]{1,15})?[eE]\\+?0?[0-8]");

    private static final Pattern WIDE_DIGIT = Pattern.compile("[０-９]");
    private static final Pattern TOTAL = Pattern.compile("(grand |sub)?totals?");

    private final Table table;
    private final Row row;
    private final Faults faults;
    private boolean sound = true;

    Entry(Table table, Row row, Faults faults) {
        this.table = table;
        this.row = row;
        this.faults = faults;
    }

    int line() {
        return row.line();
    }

    /** Whether every value read so far was good. */
    boolean isSound() {
        return sound;
    }

    void fault(String key, Object... arguments) {
        faults.add(table.file(), row.line(), key, arguments);
        sound = false;
    }

    /** The cell unchecked; empty if the table lacks the column. */
    String cell(Column column) {
        return String.join("|", table.cells(row, column));
    }

    String text(Column column) {
        return checked(column, cell(column), LONGEST_TEXT);
    }

    String requiredText(Column column) {
        return present(column) ? text(column) : "";
    }

    String name(Column column) {
        if (TOTAL.matcher(Answers.plain(cell(column))).matches()) {
            fault("row.total");
        }
        return present(column) ? typable(column, checked(column, cell(column), Names.LONGEST)) : "";
    }

    /** The values in a repeating column's cells, each of which may hold several between bars. */
    List<String> texts(Column column) {
        return Stream.of(cell(column).split("\\|"))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .map(text -> checked(column, text, LONGEST_TEXT))
                .toList();
    }

    List<String> answers(Column column) {
        List<String> answers =
                texts(column).stream().map(text -> typable(column, text)).toList();
        if (answers.isEmpty()) {
            fault("cell.missing", column.title());
        }
        return answers;
    }

    int number(Column column, int least) {
        if (present(column)) {
            int number = whole(cell(column));
            if (number >= least && number <= Monster.MOST) {
                return number;
            }
            fault("cell.number", column.title(), least, Monster.MOST, Text.excerpt(cell(column)));
        }
        return least;
    }

    /** The whole number that a cell spells, or -1. */
    static int whole(String cell) {
        String digits = WIDE_DIGIT.matcher(cell).replaceAll(wide -> String.valueOf(Integer.parseInt(wide.group())));
        if (SCIENTIFIC.matcher(digits).matches()) {
            BigDecimal exact = new BigDecimal(digits).stripTrailingZeros();
            return exact.scale() <= 0 ? exact.intValue() : -1;
        }
        Matcher number = WHOLE.matcher(digits);
        return number.matches() ? Integer.parseInt(number.group(1).replaceAll("[^0-9]", "")) : -1;
    }

    boolean present(Column column) {
        if (cell(column).isEmpty()) {
            fault("cell.missing", column.title());
            return false;
        }
        return true;
    }

    private String checked(Column column, String text, int longest) {
        int length = text.codePointCount(0, text.length());
        if (Text.isActive(text)) {
            fault("cell.control", column.title(), Text.excerpt(text));
        } else if (length > longest) {
            fault("cell.long", column.title(), longest, length);
        }
        return text;
    }

    private String typable(Column column, String text) {
        if (Answers.bare(text).isEmpty()) {
            fault("cell.untypable", column.title(), Text.excerpt(text));
        }
        return text;
    }
}
