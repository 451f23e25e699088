package parlour.core;

import java.util.List;

/** A place at a match. Someone who plays alone has the first. */
public enum Seat {
    ONE,
    TWO;

    public static final List<Seat> BOTH = List.of(ONE, TWO);

    public Seat other() {
        return pick(TWO, ONE);
    }

    /** 1 or 2, as people count players. */
    public int number() {
        return pick(1, 2);
    }

    /** Whichever of the two values belongs to this seat. */
    public <T> T pick(T forOne, T forTwo) {
        return this == ONE ? forOne : forTwo;
    }
}
