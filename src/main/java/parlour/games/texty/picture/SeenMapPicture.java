package parlour.games.texty.picture;

import parlour.games.texty.engine.MazeMap;

/** Adventure's map: the rooms that have been entered and those next to them, with the letters and numbers for {@code go to}. */
public final class SeenMapPicture {
    private static final int ACROSS = 4;
    private static final int MARGIN = 3;
    private static final int SEEN = Colours.GREEN;
    private static final int UNSEEN = 0x8f8c99;

    private final MazeMap chart;
    private final int columns;
    private final int rows;
    private final int left;
    private final int top;
    private final Grid grid;

    private SeenMapPicture(MazeMap chart, int width, int height) {
        this.chart = chart;
        int size = chart.size();
        columns = Math.min(size, (width - MARGIN + 1) / ACROSS);
        rows = Math.min(size, height / 2);
        left = Math.max(0, Math.min(size - columns, chart.here() % size - columns / 2));
        top = Math.max(0, Math.min(size - rows, chart.here() / size - rows / 2));
        grid = new Grid(Math.min(width, MARGIN + columns * ACROSS), 2 * rows);
    }

    /** As much of it as fits in so many cells, around the player. */
    public static Grid draw(MazeMap chart, int width, int height) {
        return new SeenMapPicture(chart, width, height).draw();
    }

    private Grid draw() {
        for (int row = 0; row < rows; row++) {
            grid.write(0, 2 * row + 1, "%2s".formatted(top + row + 1), Colours.GREY);
            for (int column = 0; column < columns; column++) {
                grid.put(MARGIN + column * ACROSS + 1, 0, 'A' + left + column, Colours.GREY);
                room((top + row) * chart.size() + left + column, MARGIN + column * ACROSS, 2 * row + 1);
            }
        }
        return grid;
    }

    private void room(int room, int x, int y) {
        MazeMap.Cell cell = chart.cells().get(room);
        if (!cell.known()) {
            grid.put(x + 1, y, '·', Colours.DIM);
            return;
        }
        // The brackets differ too, so that colour is not the only sign.
        grid.write(x, y, cell.visited() ? "[ ]" : "( )", cell.visited() ? SEEN : UNSEEN);
        grid.set(x + 1, y, sign(room, cell));
        if (cell.east()) {
            passage(cell, chart.cells().get(room + 1), x + 3, y, '─');
        }
        if (cell.south()) {
            passage(cell, chart.cells().get(room + chart.size()), x + 1, y + 1, '│');
        }
    }

    private void passage(MazeMap.Cell from, MazeMap.Cell to, int x, int y, char glyph) {
        if (from.visited() || to.visited()) {
            grid.put(x, y, glyph, from.visited() && to.visited() ? SEEN : UNSEEN);
        }
    }

    private Grid.Cell sign(int room, MazeMap.Cell cell) {
        if (room == chart.here() || cell.exit() || cell.start()) {
            return MapPicture.sign(chart, room);
        }
        if (cell.occupant().isEmpty()) {
            return cell.chalk().isEmpty() ? Grid.Cell.BLANK : new Grid.Cell('×', Colours.WHITE, Colours.BLACK);
        }
        return cell.lair() ? new Grid.Cell('$', Colours.YELLOW, Colours.BLACK) : MapPicture.sign(chart, room);
    }
}
