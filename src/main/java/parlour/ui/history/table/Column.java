package parlour.ui.history.table;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;

/**
 * One column of a table of {@code T}, sorted by {@code K}.
 *
 * @param caption its text when it is folded under the row, where it has no heading; empty to leave it out there
 * @param keep the columns with the least are folded first
 */
public record Column<T, K>(
        K key, String heading, Look look, int keep, Function<T, Entry> entry, Function<T, String> caption) {
    /** How a column is set. */
    public enum Look {
        PLAIN,
        MUTED,
        FIGURES,
        STRONG
    }

    /**
     * What one cell says.
     *
     * @param seat whose colour it takes, if anyone's
     * @param game whose dot goes before it, if any
     */
    public record Entry(
            String text, @Nullable Seat seat, @Nullable String game) {
        public static Entry of(String text) {
            return new Entry(text, null, null);
        }

        Entry saying(String other) {
            return new Entry(other, seat, game);
        }
    }

    public static <T, K> Column<T, K> of(K key, String heading, Look look, int keep, Function<T, Entry> entry) {
        return new Column<>(
                key, heading, look, keep, entry, row -> entry.apply(row).text());
    }

    public Column<T, K> captioned(Function<T, String> text) {
        return new Column<>(key, heading, look, keep, entry, text);
    }
}
