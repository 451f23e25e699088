package parlour.core;

/** The colour beside a person's name. There is one for each entrant of the largest games night. */
public enum PersonColour {
    TEAL,
    PINK,
    YELLOW,
    VIOLET,
    GREEN,
    RED,
    BLUE,
    ORANGE
}
