package parlour.match;

import java.util.Arrays;
import java.util.Optional;
import parlour.core.Outcome;

/** Whether a match can go on, and who won if it cannot. */
public enum Status {
    UNFINISHED,
    /** Given up for a new match. Its rounds stay, and it is no one's win or loss. */
    ABANDONED,
    WON_BY_ONE,
    WON_BY_TWO,
    DRAWN;

    public static Status of(Outcome outcome) {
        return switch (outcome) {
            case ONE -> WON_BY_ONE;
            case TWO -> WON_BY_TWO;
            case DRAW -> DRAWN;
        };
    }

    public Optional<Outcome> outcome() {
        return Arrays.stream(Outcome.values())
                .filter(outcome -> of(outcome) == this)
                .findFirst();
    }
}
