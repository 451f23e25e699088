package parlour.history;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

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

    /** Hands on every row while it is wanted. It reads by pages, so the database is free while a reader is slow. */
    default void forEach(Consumer<T> use, BooleanSupplier wanted) {
        int size = 2_000;
        for (List<T> page = first(size);
                !page.isEmpty() && wanted.getAsBoolean();
                page = after(page.get(page.size() - 1), size)) {
            page.forEach(use);
        }
    }
}
