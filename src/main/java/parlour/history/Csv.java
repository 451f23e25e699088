package parlour.history;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import parlour.words.Formulas;

/** How every CSV file writes its rows and times. */
public final class Csv {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT);

    private static final QuoteStrategy ANY_SEPARATOR = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return Formulas.needsQuotes(value);
        }
    };

    private Csv() {}

    /** The caller flushes and closes {@code out}. */
    public static CsvWriter writer(Writer out) {
        return writer(out, ',');
    }

    /** For the clipboard. */
    public static CsvWriter tabbed(Writer out) {
        return writer(out, '\t');
    }

    private static CsvWriter writer(Writer out, char separator) {
        return CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(ANY_SEPARATOR)
                .bufferSize(0)
                .build(out);
    }

    public static String time(Instant instant, ZoneId zone) {
        return TIME.format(instant.atZone(zone));
    }
}
