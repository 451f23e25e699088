package parlour.ui.history.table;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table's rows at one moment, of which only some may be at hand. */
public interface Slots<T> {
    int size();

    /** Sends for the row if it is not at hand. */
    Slot<T> get(int index);

    /** The row if it is at hand. */
    @Nullable
    T held(int index);

    /** Looks only among the rows at hand, and gives -1 if it is not there. */
    int find(Predicate<T> sought);

    /** For rows that are counted after the first of them are shown. */
    default void whenGrown(Runnable action) {}
}
