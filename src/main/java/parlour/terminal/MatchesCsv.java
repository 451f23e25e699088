package parlour.terminal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Writer;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import parlour.core.Outcome;
import parlour.match.MatchSummary;
import parlour.match.Standing;

/** Writes matches as the CSV that scripts and spreadsheets read. */
final class MatchesCsv {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT);

    private final CsvWriter csv;
    private final ZoneId zone;

    /** Writes the header at once. The caller flushes {@code out}. */
    MatchesCsv(Writer out, ZoneId zone) {
        this.zone = zone;
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
        csv.writeRecord(
                "match",
                "game",
                "started_at",
                "rounds",
                "player_1",
                "player_2",
                "winner",
                "score_1",
                "score_2",
                "status");
    }

    void write(MatchSummary match) {
        Standing standing = match.standing();
        csv.writeRecord(
                match.id(),
                match.game(),
                TIME.format(match.startedAt().atZone(zone)),
                Integer.toString(standing.rounds()),
                text(match.lineup().one().name()),
                text(match.lineup().two().name()),
                text(standing.status()
                        .outcome()
                        .flatMap(Outcome::winner)
                        .map(match.lineup()::name)
                        .orElse("")),
                Integer.toString(standing.score().one()),
                Integer.toString(standing.score().two()),
                standing.status().outcome().isPresent() ? "finished" : Choices.word(standing.status()));
    }

    /** A spreadsheet would take such a name for a formula. */
    private static String text(String name) {
        return name.replaceFirst("^(?=[-=+@＝＋－＠])", "'");
    }
}
