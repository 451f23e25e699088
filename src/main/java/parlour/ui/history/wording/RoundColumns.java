package parlour.ui.history.wording;

import java.util.List;
import java.util.Set;
import parlour.core.Detail;
import parlour.history.SortKey;

/**
 * The columns that suit some rounds.
 *
 * @param shared those of every game's that say something here
 * @param own the game's own, if the rounds are all of one game
 */
public record RoundColumns(Set<SortKey> shared, List<Own> own) {
    /**
     * A detail, and what its column is called.
     *
     * @param shown false for one that only some of the rounds have, which the table's menu can still show
     */
    public record Own(Detail detail, String heading, boolean shown) {}
}
