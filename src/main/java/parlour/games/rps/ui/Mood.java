package parlour.games.rps.ui;

import parlour.core.Outcome;

/** What an opponent's face shows. */
enum Mood {
    WAITING,
    PLEASED,
    UPSET,
    PUZZLED;

    /** The computer sits in the second seat. */
    static Mood after(Outcome outcome) {
        return switch (outcome) {
            case ONE -> UPSET;
            case TWO -> PLEASED;
            case DRAW -> PUZZLED;
        };
    }
}
