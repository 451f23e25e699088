package parlour.games.texty.pack;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Splits a file into rows at one separator. Classic files use quotation marks as plain text, so a line that is not CSV
 * is read with its marks as they stand.
 */
final class RowReader {
    /** No text file holds this, so nothing is quoted. */
    private static final char NO_QUOTES = '\0';

    /** The line under the headings of a table in Markdown. */
    private static final Pattern RULE = Pattern.compile("[|: ]*---[-|: ]*");

    private static final FieldModifier STRIP_UNQUOTED = new FieldModifier() {
        @Override
        public String modify(long line, int place, boolean quoted, String cell) {
            return quoted ? cell : cell.strip();
        }
    };

    private final TextFile file;
    private final Separator separator;
    private final List<String> lines;
    private final List<Row> rows = new ArrayList<>();
    private int line;
    private int offset;

    private RowReader(TextFile file, Separator separator) {
        this.file = file;
        this.separator = separator;
        lines = file.text().lines().toList();
    }

    /** The rows that are not blank, up to a limit. */
    static List<Row> read(TextFile file, Separator separator, int limit) {
        RowReader reader = new RowReader(file, separator);
        while (reader.wants(limit)) {
            reader.readCsv(limit);
            if (reader.wants(limit)) {
                reader.readPlainLine();
            }
        }
        return reader.rows;
    }

    private boolean wants(int limit) {
        return line < lines.size() && rows.size() < limit;
    }

    /** Stops before the first line that is not CSV. */
    private void readCsv(int limit) {
        try {
            StringReader rest = new StringReader(file.text());
            rest.skip(offset);
            for (CsvRecord record : records('"', rest)) {
                List<String> cells = record.getFields();
                int height = 1
                        + (int) cells.stream()
                                .flatMapToInt(String::chars)
                                .filter(each -> each == '\n')
                                .count();
                if (!wants(limit) || (height > 1 && joinsRows(cells, height))) {
                    return;
                }
                add(cells, height, false);
            }
        } catch (CsvParseException quotesAsText) {
            // The caller reads that line.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readPlainLine() {
        List<String> cells = firstRecord(NO_QUOTES, lines.get(line)).stream()
                .map(this::unquoted)
                .toList();
        add(cells, 1, separator.isPunctuation() && cells.stream().anyMatch(cell -> cell.lastIndexOf('"') == 0));
    }

    /** Whether two stray marks have made one cell of lines that are each a row. */
    private boolean joinsRows(List<String> cells, int height) {
        return !file.inEditorsForm()
                && cells.stream().anyMatch(cell -> cell.contains("\n") && separator.dividesCellsIn(cell))
                && lines.subList(line, line + height).stream()
                        .allMatch(each -> each.isBlank() || each.indexOf(separator.mark) > 0);
    }

    /** The line's other cells may still be quoted properly. */
    private String unquoted(String cell) {
        try {
            return cell.startsWith("\"") ? firstRecord('"', cell).get(0) : cell;
        } catch (CsvParseException quotesAsText) {
            return cell;
        }
    }

    private List<String> firstRecord(char quote, String text) {
        return records(quote, new StringReader(text + "\n")).iterator().next().getFields();
    }

    private CsvReader<CsvRecord> records(char quote, StringReader text) {
        return CsvReader.builder()
                .fieldSeparator(separator.mark)
                .quoteCharacter(quote)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(quote != NO_QUOTES)
                .build(
                        CsvRecordHandler.of(
                                cells -> cells.maxFields(Folder.MOST_BYTES + 1).fieldModifier(STRIP_UNQUOTED)),
                        text);
    }

    private void add(List<String> read, int height, boolean unclosed) {
        List<String> typed = read.stream().map(Apostrophes::unguard).toList();
        List<String> cells = typed.stream().map(Text::tidy).toList();
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        if (width > 0
                && !(separator == Separator.BAR && RULE.matcher(lines.get(line)).matches())) {
            rows.add(new Row(line + 1, cells.subList(0, width), typed, unclosed));
        }
        for (int i = 0; i < height; i++) {
            offset += lines.get(line++).length() + 1;
        }
    }
}
