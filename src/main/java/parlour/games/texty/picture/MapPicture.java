package parlour.games.texty.picture;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.picture.BoxGlyph.Weight;

/** The maze from above. Passages are lines, and those walked are heavy, so the route shows without colour too. */
public final class MapPicture {
    private static final int ROUTE = Colours.GREEN;
    private static final int UNSEEN = 0x6c6a74;

    private final MazeMap chart;
    private final Set<List<Integer>> walked = new HashSet<>();
    private final int down;
    private final int across;

    private MapPicture(MazeMap chart) {
        this.chart = chart;
        down = Math.max(1, Math.min(4, (RoomPicture.HEIGHT - 1) / (chart.size() - 1)));
        across = Math.min(Math.max(4, 2 * down + 2), (RoomPicture.WIDTH - 3) / (chart.size() - 1));
        for (int i = 1; i < chart.route().size(); i++) {
            int from = chart.route().get(i - 1);
            int to = chart.route().get(i);
            walked.add(List.of(Math.min(from, to), Math.max(from, to)));
        }
    }

    /** No larger than a room's picture. */
    public static Grid draw(MazeMap chart) {
        return new MapPicture(chart).draw();
    }

    private Grid draw() {
        int size = chart.size();
        Grid grid = new Grid((size - 1) * across + 3, (size - 1) * down + 1);
        for (int room = 0; room < size * size; room++) {
            int x = 1 + room % size * across;
            int y = room / size * down;
            BoxGlyph arms = new BoxGlyph(south(room - size), east(room), south(room), east(room - 1));
            for (int i = 1; i < across; i++) {
                line(grid, x + i, y, new BoxGlyph(Weight.NONE, arms.right(), Weight.NONE, arms.right()));
            }
            for (int i = 1; i < down; i++) {
                line(grid, x, y + i, new BoxGlyph(arms.down(), Weight.NONE, arms.down(), Weight.NONE));
            }
            line(grid, x, y, arms);
            room(grid, x, y, room);
        }
        return grid;
    }

    private static void line(Grid grid, int x, int y, BoxGlyph arms) {
        boolean taken =
                List.of(arms.up(), arms.right(), arms.down(), arms.left()).contains(Weight.HEAVY);
        grid.put(x, y, arms.glyph(), taken ? ROUTE : UNSEEN);
    }

    private void room(Grid grid, int x, int y, int room) {
        Grid.Cell sign = sign(chart, room);
        if (down > 1) {
            int edge = chart.cells().get(room).visited() ? ROUTE : UNSEEN;
            grid.write(x - 1, y, "[ ]", edge);
            grid.set(x, y, sign);
        } else if (sign.glyph() != ' ') {
            // With a single row for each room, its junction must stay to show the doors.
            grid.set(x + 1, y, sign);
        }
    }

    static Grid.Cell sign(MazeMap chart, int room) {
        MazeMap.Cell cell = chart.cells().get(room);
        if (room == chart.here()) {
            return new Grid.Cell("▲►▼◄".charAt(chart.heading()), Colours.BLACK, Colours.WHITE);
        }
        if (cell.exit() || cell.start()) {
            return new Grid.Cell(cell.exit() ? 'X' : 'S', Colours.BLACK, cell.exit() ? Colours.YELLOW : ROUTE);
        }
        return switch (cell.kind()) {
            case EMPTY -> Grid.Cell.BLANK;
            case MONSTER -> new Grid.Cell('M', Colours.RED, Colours.BLACK);
            case RIDDLE -> new Grid.Cell('?', Colours.CYAN, Colours.BLACK);
            case LOCKED -> new Grid.Cell('L', Colours.YELLOW, Colours.BLACK);
        };
    }

    private Weight east(int room) {
        return room >= 0 && chart.cells().get(room).east() ? passage(room, room + 1) : Weight.NONE;
    }

    private Weight south(int room) {
        return room >= 0 && chart.cells().get(room).south() ? passage(room, room + chart.size()) : Weight.NONE;
    }

    private Weight passage(int from, int to) {
        return walked.contains(List.of(from, to)) ? Weight.HEAVY : Weight.LIGHT;
    }
}
