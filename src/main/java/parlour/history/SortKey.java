package parlour.history;

/** What rounds can be sorted by. */
public enum SortKey {
    WHEN,
    GAME,
    PLAYERS,
    ROUND,
    SUMMARY,
    WINNER,
    SCORE
}
