package parlour.games.dice.engine;

/** How a round's stake is set. */
public enum RoundType {
    REGULAR,
    DOUBLE,
    BONUS
}
