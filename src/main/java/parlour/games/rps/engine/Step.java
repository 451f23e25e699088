package parlour.games.rps.engine;

import java.util.List;

/** How one throw stands to another. */
public enum Step {
    STAY,
    /** To the throw that beats it. */
    UP,
    /** To the throw that it beats. */
    DOWN;

    private static final List<Step> BY_DIFFERENCE = List.of(STAY, UP, DOWN);

    public static Step of(int difference) {
        return BY_DIFFERENCE.get(Math.floorMod(difference, 3));
    }

    public static Step between(Throw from, Throw to) {
        return of(to.number() - from.number());
    }
}
