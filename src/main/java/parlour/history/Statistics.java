package parlour.history;

import java.util.List;
import java.util.Optional;

/**
 * What some matches add up to.
 *
 * @param matches all of them, where {@code finished} leaves out the unfinished and the abandoned
 * @param own the chosen player's form
 * @param table that player's form against each opponent or, if none is chosen, everyone's own; most wins first
 */
public record Statistics(
        int matches,
        int finished,
        long rounds,
        Optional<PlayerResults> own,
        List<PlayerResults> table,
        List<RecordHolder> records,
        Timeline timeline) {
    public Statistics {
        table = List.copyOf(table);
        records = List.copyOf(records);
    }
}
