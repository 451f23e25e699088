package parlour.games.texty.pack;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    boolean hasNoHeader() {
        return !table.headed();
    }

    /** Whether every value read so far was good. */
    boolean isSound() {
        return sound;
    }

    void fault(Column column, String key, Object... arguments) {
        faultAt(table.places(column).stream().findFirst().orElse(Fault.WHOLE_ROW), key, arguments);
    }

    void note(String key, Object... arguments) {
        faults.note(table.file(), row.line(), key, arguments);
    }

    /** The cell unchecked; empty if the table lacks the column. */
    String cell(Column column) {
        return table.places(column).stream().map(row::cell).collect(Collectors.joining("|"));
    }

    String text(Column column) {
        return table.places(column).stream()
                .map(place -> checked(column, place, Text.prose(row.typed(place)), LONGEST_TEXT))
                .collect(Collectors.joining());
    }

    String requiredText(Column column) {
        return present(column) ? text(column) : "";
    }

    String name(Column column) {
        if (TOTAL.matcher(Answers.plain(cell(column))).matches()) {
            fault(column, "row.total");
        }
        return present(column) ? checked(column, table.places(column).get(0), cell(column), Names.LONGEST) : "";
    }

    /** The values in a repeating column's cells, each of which may hold several between bars. */
    List<String> texts(Column column) {
        return table.places(column).stream()
                .flatMap(place -> Stream.of(
                                (column.isProse() ? Text.prose(row.typed(place)) : row.cell(place)).split("\\|"))
                        .map(String::strip)
                        .filter(text -> !text.isEmpty())
                        .map(text -> checked(column, place, text, LONGEST_TEXT)))
                .toList();
    }

    List<String> answers(Column column) {
        List<String> answers = texts(column);
        if (answers.isEmpty()) {
            fault(column, "cell.missing", column.title());
        }
        return answers;
    }

    int number(Column column, int least) {
        if (present(column)) {
            int number = whole(cell(column));
            if (number >= least && number <= Monster.MOST) {
                return number;
            }
            fault(column, "cell.number", column.title(), least, Monster.MOST, Text.excerpt(cell(column)));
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
            fault(column, "cell.missing", column.title());
            return false;
        }
        return true;
    }

    /** Whatever is not prose is a name or an answer, which the player must be able to type. */
    private String checked(Column column, int place, String text, int longest) {
        int length = text.codePointCount(0, text.length());
        if (Text.isActive(text.replace('\n', ' '))) {
            faultAt(place, "cell.control", column.title(), Text.excerpt(text));
        } else if (length > longest) {
            faultAt(place, "cell.long", column.title(), longest, length);
        }
        if (!column.isProse() && Answers.bare(text).isEmpty()) {
            faultAt(place, "cell.untypable", column.title(), Text.excerpt(text));
        }
        return text;
    }

    private void faultAt(int place, String key, Object... arguments) {
        faults.addInCell(table.file(), row.line(), place, key, arguments);
        sound = false;
    }
}
