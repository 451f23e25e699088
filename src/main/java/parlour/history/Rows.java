package parlour.history;

import java.util.List;
import java.util.Optional;

/**
 * The answer to a query, of any length, read a piece at a time. Rows stored after it was asked are left out, so that
 * positions hold still. Ties keep the order in which they were stored, so every row has one place.
 */
public interface Rows<T> {
    int count();

    List<T> first(int limit);

    /** The rows that follow a known one, found by its key and so as quick at any depth. */
    List<T> after(T known, int limit);

    /** The row at a position, for a jump that has no neighbour to start from. */
    Optional<T> at(int position);

    /** How many rows come before this one, or would if it were still there. */
    int positionOf(T known);

    Rows<T> reversed();
}
