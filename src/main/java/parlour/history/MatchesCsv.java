package parlour.history;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.time.ZoneId;
import java.util.Locale;
import parlour.words.Formulas;

/** Writes matches as the CSV that scripts and spreadsheets read. */
public final class MatchesCsv {
    private final CsvWriter csv;
    private final ZoneId zone;

    /** Writes the header at once.  */
    public MatchesCsv(CsvWriter csv, ZoneId zone) {
        this.zone = zone;
        this.csv = csv;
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

    /** {@code second} is the name for the second seat, which may have been empty. */
    public void write(PlayedMatch match, String second) {
        csv.writeRecord(
                match.id(),
                match.game(),
                Csv.time(match.startedAt(), zone),
                Integer.toString(match.rounds()),
                Formulas.guard(match.player1()),
                Formulas.guard(second),
                Formulas.guard(match.winner()
                        .map(seat -> seat.pick(match.player1(), second))
                        .orElse("")),
                Integer.toString(match.score().one()),
                Integer.toString(match.score().two()),
                match.status().outcome().isPresent()
                        ? "finished"
                        : match.status().name().toLowerCase(Locale.ROOT));
    }
}
