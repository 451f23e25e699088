package parlour.ui;

import parlour.core.Outcome;

/** What an opponent's face shows. */
public enum Mood {
    WAITING,
    PLEASED,
    UPSET,
    PUZZLED;

    /** The computer sits in the second seat. */
    public static Mood after(Outcome outcome) {
        return switch (outcome) {
            case ONE -> UPSET;
            case TWO -> PLEASED;
            case DRAW -> PUZZLED;
        };
    }
}
