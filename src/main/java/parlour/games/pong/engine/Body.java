package parlour.games.pong.engine;

import parlour.core.Checksum;

/** A box that moves in the court, placed by its centre. Only the engine can change it. */
public abstract sealed class Body permits Ball, Bat {
    private final int[] half;
    private final int[] at;
    private final int[] from;
    private final int[] speed;

    Body(int halfX, int halfY, int halfZ) {
        half = new int[] {halfX, halfY, halfZ};
        at = new int[] {Field.WIDTH / 2, Field.HEIGHT / 2, Field.BREADTH / 2};
        from = at.clone();
        speed = new int[3];
    }

    Body(Body other) {
        half = other.half.clone();
        at = other.at.clone();
        from = other.from.clone();
        speed = other.speed.clone();
    }

    public int at(Dim dim) {
        return at[index(dim)];
    }

    /** For drawing: in court units, {@code blend} of the way through the last tick. */
    public double at(Dim dim, double blend) {
        return (from[index(dim)] + (at(dim) - from[index(dim)]) * blend) / Field.UNIT;
    }

    /** How far it moves in a tick. */
    public int speed(Dim dim) {
        return speed[index(dim)];
    }

    /** From its centre to its face. */
    public int half(Dim dim) {
        return half[index(dim)];
    }

    void resize(Dim dim, int halfSize) {
        half[index(dim)] = halfSize;
    }

    void place(Dim dim, int position) {
        at[index(dim)] = position;
    }

    void setSpeed(Dim dim, int value) {
        speed[index(dim)] = value;
    }

    /** Marks where the next move starts: at each tick, and after a jump that should not be drawn as a move. */
    void settle() {
        for (int i = 0; i < at.length; i++) {
            from[i] = at[i];
        }
    }

    /** The space between the two along one direction; negative where their shadows on it overlap. */
    int gap(Body other, Dim dim) {
        return Math.abs(at(dim) - other.at(dim)) - half(dim) - other.half(dim);
    }

    /** How much of a straight move it can make before it touches the other. Exact, however long the move. */
    int clearance(Body other, Dim dim, int move) {
        for (Dim across : Dim.ALL) {
            if (across != dim && gap(other, across) >= 0) {
                return move;
            }
        }
        int sign = Integer.signum(move);
        boolean ahead = Integer.signum(other.at(dim) - at(dim)) == sign;
        return ahead ? sign * Math.min(Math.abs(move), gap(other, dim)) : move;
    }

    /** How much of a move it can make before it touches a wall. */
    int withinWalls(Dim dim, int move) {
        return Field.clamp(at(dim) + move, half(dim), dim.size() - half(dim)) - at(dim);
    }

    void addTo(Checksum sum) {
        Dim.ALL.forEach(dim -> sum.add(at(dim)).add(speed(dim)));
    }

    static int index(Dim dim) {
        return dim == Dim.X ? 0 : dim == Dim.Y ? 1 : 2;
    }
}
