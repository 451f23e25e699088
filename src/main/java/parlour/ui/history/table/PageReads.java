package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.history.Rows;

/** The quickest way to each page. These run off the FX thread. */
final class PageReads {
    private static final int PAGE = PagedList.PAGE;

    private PageReads() {}

    /** A page beside a known row is found by key; any other by counting in from the nearer end. */
    static <T> List<T> page(Rows<T> rows, int page, int size, Map<Integer, List<T>> known) {
        List<T> above = known.getOrDefault(page - 1, List.of());
        List<T> below = known.getOrDefault(page + 1, List.of());
        int start = page * PAGE;
        if (page == 0) {
            return rows.first(PAGE);
        }
        if (above.size() == PAGE) {
            return rows.after(above.get(PAGE - 1), PAGE);
        }
        if (!below.isEmpty()) {
            return turned(rows.reversed().after(below.get(0), PAGE));
        }
        if (size - start <= PAGE) {
            return turned(rows.reversed().first(size - start));
        }
        Optional<T> before =
                start < size / 2 ? rows.at(start - 1) : rows.reversed().at(size - start);
        return before.map(row -> rows.after(row, PAGE)).orElse(List.of());
    }

    /** The page that has this position in it, and the next, found from the row that belongs there. */
    static <T> List<T> around(Rows<T> rows, T known, int position) {
        if (position < PAGE) {
            return rows.first(2 * PAGE);
        }
        List<T> above = rows.reversed().after(known, position % PAGE + 1);
        return above.isEmpty() ? List.of() : rows.after(above.get(above.size() - 1), 2 * PAGE);
    }

    private static <T> List<T> turned(List<T> rows) {
        List<T> turned = new ArrayList<>(rows);
        Collections.reverse(turned);
        return turned;
    }
}
