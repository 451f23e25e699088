package parlour.history;

/** The columns that the rounds of every game have. */
public enum SortKey implements RoundKey {
    WHEN,
    GAME,
    PLAYERS,
    ROUND,
    SUMMARY,
    WINNER,
    SCORE
}
