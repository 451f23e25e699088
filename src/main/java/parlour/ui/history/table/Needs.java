package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.text.FontWeight;

/** The room that each column needs for the widest of the rows seen so far. The sizes are those of history.css. */
final class Needs<T> {

    private final Ruler plain = new Ruler(FontWeight.NORMAL, 14);
    private final Ruler strong = new Ruler(FontWeight.BOLD, 14);
    private final Ruler small = new Ruler(FontWeight.NORMAL, 12);
    private final Ruler heading = new Ruler(FontWeight.BOLD, 12);
    private final List<Fitting.Need> widest = new ArrayList<>();
    private List<? extends Column<T, ?>> columns = List.of();

    void start(List<? extends Column<T, ?>> next, List<String> headings) {
        columns = next;
        widest.clear();
        for (int i = 0; i < next.size(); i++) {
            widest.add(new Fitting.Need(
                    heading.width(headings.get(i)) + Fitting.PADDING,
                    0,
                    next.get(i).keep()));
        }
    }

    /** Says whether the row needs more room than any before it. */
    boolean note(Worded row) {
        boolean grew = false;
        for (int i = 0; i < columns.size(); i++) {
            Column<T, ?> column = columns.get(i);
            Column.Entry entry = row.cells().get(i);
            String caption = row.captions().get(i);
            Fitting.Need before = widest.get(i);
            Fitting.Need now = new Fitting.Need(
                    Math.max(before.cell(), EntryText.width(entry, ruler(column.look())) + Fitting.PADDING),
                    Math.max(before.caption(), caption.isEmpty() ? 0 : EntryText.width(entry.saying(caption), small)),
                    column.keep());
            grew |= !now.equals(before);
            widest.set(i, now);
        }
        return grew;
    }

    Fitting fit(double room) {
        return Fitting.of(widest, room);
    }

    Ruler ruler(Column.Look look) {
        return look == Column.Look.STRONG ? strong : plain;
    }

    Ruler captions() {
        return small;
    }
}
