package parlour.history;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import parlour.core.Detail;
import parlour.core.Round;
import parlour.words.Formulas;

/** Writes rounds as the CSV that scripts and spreadsheets read. */
public final class RoundsCsv {
    private static final List<String> COLUMNS = List.of(
            "match", "game", "played_at", "round", "player_1", "player_2", "winner", "score_1", "score_2", "summary");

    private final CsvWriter csv;
    private final ZoneId zone;
    private final List<Detail> details;

    /** Writes the header at once, ending in a column for each detail.  */
    public RoundsCsv(CsvWriter csv, ZoneId zone, List<Detail> details) {
        this.zone = zone;
        this.details = List.copyOf(details);
        this.csv = csv;
        csv.writeRecord(Stream.concat(COLUMNS.stream(), details.stream().map(Detail::name))
                .toList());
    }

    public void write(PlayedRound played) {
        Round round = played.round();
        List<String> cells = new ArrayList<>(List.of(
                played.matchId(),
                played.game(),
                Csv.time(played.playedAt(), zone),
                Integer.toString(round.number()),
                Formulas.guard(played.player1()),
                Formulas.guard(played.player2()),
                Formulas.guard(played.winner().orElse("")),
                Integer.toString(round.score().one()),
                Integer.toString(round.score().two()),
                Formulas.guard(played.summary())));
        for (Detail detail : details) {
            Object fact = played.plain(detail);
            cells.add(fact instanceof String word ? Formulas.guard(word) : fact.toString());
        }
        csv.writeRecord(cells);
    }
}
