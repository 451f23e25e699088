package parlour.games.pong.engine;

import java.util.List;

/** A direction in the court. A flat court is a tunnel in which nothing leaves the middle of Z. */
public enum Dim {
    /** Along the court, from A's end to B's. */
    X(Field.WIDTH),
    /** Down from the top wall. */
    Y(Field.HEIGHT),
    /** Across the tunnel, to the right as A sees it. */
    Z(Field.BREADTH);

    public static final List<Dim> ALL = List.of(X, Y, Z);

    /** The directions that have walls. */
    public static final List<Dim> ACROSS = List.of(Y, Z);

    private final int size;

    Dim(int size) {
        this.size = size;
    }

    public int size() {
        return size;
    }
}
