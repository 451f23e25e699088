package parlour.games.texty.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import parlour.games.texty.picture.Wrap;
import parlour.games.texty.text.Line;

/** The text box's rows, and which of them are in view. */
final class Scrollback {
    private static final int MOST_ROWS = 2_000;

    private final List<Line> rows = new ArrayList<>();
    private final List<String> latest = new ArrayList<>();
    private final int width;
    private final int height;
    private final BooleanSupplier endMatters;
    private int top;
    private int replyStart;

    /** Of a reply that is too long for the box, the beginning stays in view unless {@code endMatters}. */
    Scrollback(int width, int height, BooleanSupplier endMatters) {
        this.width = width;
        this.height = height;
        this.endMatters = endMatters;
    }

    /** What is added from now on is one reply. */
    void beginReply() {
        rows.subList(0, Math.max(0, rows.size() - MOST_ROWS)).clear();
        replyStart = rows.size();
        latest.clear();
        top = lastTop();
    }

    void add(Line line) {
        rows.addAll(Wrap.rows(line, width));
        latest.add(line.plain());
        top = endMatters.getAsBoolean() ? lastTop() : Math.min(replyStart, lastTop());
    }

    /** Down for a positive count. */
    void scroll(int count) {
        top = Math.max(0, Math.min(lastTop(), top + count));
    }

    List<Line> visible() {
        return List.copyOf(rows.subList(top, Math.min(rows.size(), top + height)));
    }

    int rowsBelow() {
        return lastTop() - top;
    }

    /** The latest reply as plain text, for a screen reader. */
    String reply() {
        return String.join("\n", latest);
    }

    private int lastTop() {
        return Math.max(0, rows.size() - height);
    }
}
