package parlour.games.texty.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.games.texty.pack.Cel;

/** What the tools do to a frame. They count rows in marks of the brush, so that a line of glyphs is one cell thick. */
public final class Painting {
    private Painting() {}

    public static Cel line(Cel cel, Brush brush, Dot from, Dot to) {
        Dot start = mark(brush, from);
        Dot end = mark(brush, to);
        int across = end.x() - start.x();
        int down = end.y() - start.y();
        int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        Set<Dot> marks = IntStream.rangeClosed(0, steps)
                .mapToObj(step -> new Dot(
                        start.x() + Math.round((float) across * step / steps),
                        start.y() + Math.round((float) down * step / steps)))
                .collect(Collectors.toSet());
        return paint(cel, brush, marks::contains);
    }

    /** The outline alone. */
    public static Cel box(Cel cel, Brush brush, Dot corner, Dot opposite) {
        Cel boxed = cel;
        for (Dot other : List.of(new Dot(corner.x(), opposite.y()), new Dot(opposite.x(), corner.y()))) {
            boxed = line(line(boxed, brush, corner, other), brush, other, opposite);
        }
        return boxed;
    }

    /** Everything that looks like the dot and joins it side by side. */
    public static Cel fill(Cel cel, Brush brush, Dot dot) {
        Dot start = mark(brush, dot.within(cel));
        Cel.Cell look = look(cel, brush, start);
        Set<Dot> region = new HashSet<>();
        for (Deque<Dot> edge = new ArrayDeque<>(List.of(start)); !edge.isEmpty(); ) {
            Dot at = edge.pop();
            Dot pixel = new Dot(at.x(), at.y() * brush.height());
            if (pixel.equals(pixel.within(cel)) && look(cel, brush, at).equals(look) && region.add(at)) {
                edge.addAll(List.of(
                        new Dot(at.x() - 1, at.y()),
                        new Dot(at.x() + 1, at.y()),
                        new Dot(at.x(), at.y() - 1),
                        new Dot(at.x(), at.y() + 1)));
            }
        }
        return paint(cel, brush, region::contains);
    }

    /** Keeps the picture centred and on its feet, as it stands in a room. */
    public static Cel resized(Cel cel, int width, int height) {
        return Cel.of(width, height, (x, y) -> cel.at(x - width / 2 + cel.width() / 2, y - height + cel.height()));
    }

    /** Moved by whole cells. What leaves at one edge comes back at the other, so nothing is lost. */
    public static Cel shifted(Cel cel, int right, int down) {
        return Cel.of(
                cel.width(),
                cel.height(),
                (x, y) -> cel.at(Math.floorMod(x - right, cel.width()), Math.floorMod(y - down, cel.height())));
    }

    private static Dot mark(Brush brush, Dot dot) {
        return new Dot(dot.x(), Math.floorDiv(dot.y(), brush.height()));
    }

    private static Cel.Cell look(Cel cel, Brush brush, Dot mark) {
        Cel.Cell cell = cel.at(mark.x(), mark.y() * brush.height() / 2);
        if (brush.glyph() != Brush.PIXELS || cell.glyph() != Brush.PIXELS) {
            return cell;
        }
        char colour = mark.y() % 2 == 0 ? cell.upper() : cell.lower();
        return new Cel.Cell(colour, colour, Brush.PIXELS, Cel.CLEAR);
    }

    private static Cel paint(Cel cel, Brush brush, Predicate<Dot> marked) {
        return Cel.of(cel.width(), cel.height(), (x, y) -> {
            boolean upper = marked.test(mark(brush, new Dot(x, 2 * y)));
            boolean lower = marked.test(mark(brush, new Dot(x, 2 * y + 1)));
            return upper || lower ? brush.on(cel.at(x, y), upper, lower) : cel.at(x, y);
        });
    }
}
