package parlour.history;

/** What matches can be sorted by. */
public enum MatchKey {
    WHEN,
    GAME,
    PLAYERS,
    ROUNDS,
    /** Winners by name, then the matches that have none. */
    RESULT,
    SCORE
}
