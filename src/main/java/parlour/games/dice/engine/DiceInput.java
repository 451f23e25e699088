package parlour.games.dice.engine;

/** The only move there is. */
public enum DiceInput {
    ROLL
}
