package parlour.games.dice.engine;

/** The choice in Push Your Luck. */
public enum PushMove {
    ROLL,
    BANK
}
