package parlour.core;

import java.util.Optional;

/** Who took a round or a match. Where one plays alone, {@code TWO} is the game itself. */
public enum Outcome {
    ONE,
    TWO,
    DRAW;

    public static Outcome wonBy(Seat seat) {
        return seat.pick(ONE, TWO);
    }

    public Optional<Seat> winner() {
        return switch (this) {
            case ONE -> Optional.of(Seat.ONE);
            case TWO -> Optional.of(Seat.TWO);
            case DRAW -> Optional.empty();
        };
    }
}
