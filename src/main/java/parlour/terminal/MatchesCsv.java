package parlour.terminal;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Writer;
import java.time.ZoneId;
import parlour.core.Outcome;
import parlour.history.Csv;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.words.Formulas;

/** Writes matches as the CSV that scripts and spreadsheets read. */
final class MatchesCsv {
    private final CsvWriter csv;
    private final ZoneId zone;

    /** Writes the header at once. The caller flushes {@code out}. */
    MatchesCsv(Writer out, ZoneId zone) {
        this.zone = zone;
        csv = Csv.writer(out);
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
                Csv.time(match.startedAt(), zone),
                Integer.toString(standing.rounds()),
                Formulas.guard(match.lineup().one().name()),
                Formulas.guard(match.lineup().two().name()),
                Formulas.guard(standing.status()
                        .outcome()
                        .flatMap(Outcome::winner)
                        .map(match.lineup()::name)
                        .orElse("")),
                Integer.toString(standing.score().one()),
                Integer.toString(standing.score().two()),
                standing.status().outcome().isPresent() ? "finished" : Choices.word(standing.status()));
    }
}
