package parlour.games.rps.engine;

import java.util.List;

/** A hand shape, with its classic number. */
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

    public int number() {
        return number;
    }
}
