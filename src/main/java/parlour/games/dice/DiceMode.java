package parlour.games.dice;

/** The two ways to play, in the order in which the window offers them. */
public enum DiceMode {
    PUSH,
    CLASSIC
}
