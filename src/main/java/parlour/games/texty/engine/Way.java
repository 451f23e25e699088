package parlour.games.texty.engine;

import java.util.List;

/** A direction relative to the way the player faces. */
public enum Way {
    FORWARD(0),
    RIGHT(1),
    BACK(2),
    LEFT(3);

    /** Quarter turns clockwise. */
    final int turns;

    Way(int turns) {
        this.turns = turns;
    }

    /** The way to go to turn so many quarters clockwise. */
    public static Way turning(int quarters) {
        return List.of(FORWARD, RIGHT, BACK, LEFT).get(Math.floorMod(quarters, 4));
    }

    public int turns() {
        return turns;
    }
}
