package parlour.presets;

/** How well a computer plays at a games night, in every game. */
public enum Strength {
    EASY,
    NORMAL,
    HARD
}
