package parlour.history;

/** How a match or a round went for the filter's player or, if it has none, for whoever sat first. */
public enum Result {
    ANY,
    WON,
    LOST,
    DRAWN,
    UNFINISHED,
    ABANDONED,
    ROUND_WON,
    ROUND_LOST,
    ROUND_DRAWN;

    public boolean ofRound() {
        return this == ROUND_WON || this == ROUND_LOST || this == ROUND_DRAWN;
    }
}
