package parlour.games.pong.engine;

import parlour.core.Checksum;

/** Something that moves in the court, placed by its centre. Only the engine can change it. */
public abstract sealed class Body permits Ball, Bat {
    int x;
    int y;
    int vx;
    int vy;
    private int fromX;
    private int fromY;

    /** Along the court, from A's end. */
    public int x() {
        return x;
    }

    /** Down from the top wall. */
    public int y() {
        return y;
    }

    public int vx() {
        return vx;
    }

    public int vy() {
        return vy;
    }

    /** For drawing: in court units, {@code blend} of the way through the last tick. */
    public double x(double blend) {
        return between(fromX, x, blend);
    }

    public double y(double blend) {
        return between(fromY, y, blend);
    }

    /** Marks where the next move starts: at each tick, and after a jump that should not be drawn as a move. */
    void settle() {
        fromX = x;
        fromY = y;
    }

    void addTo(Checksum sum) {
        sum.add(x).add(y).add(vx).add(vy);
    }

    private static double between(int from, int to, double blend) {
        return (from + (to - from) * blend) / Field.UNIT;
    }
}
