package parlour.games.rps.engine;

import java.util.List;

/** A hand shape, with its classic number. Each is beaten by the next, and the last by the first. */
public enum Throw {
    SCISSOR(0),
    STONE(1),
    CLOTH(2);

    /** Each throw at the index of its number. */
    public static final List<Throw> ALL = List.of(values());

    private final int number;

    Throw(int number) {
        this.number = number;
    }

    /** Numbers outside 0 to 2 go round the circle. */
    public static Throw of(int number) {
        return ALL.get(Math.floorMod(number, 3));
    }

    public int number() {
        return number;
    }

    /** The throw that beats this one. */
    public Throw beater() {
        return of(number + 1);
    }

    /** The throw that this one beats. */
    public Throw victim() {
        return of(number + 2);
    }
}
