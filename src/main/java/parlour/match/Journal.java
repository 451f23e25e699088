package parlour.match;

/** Where a match writes as it goes. Neither call fails: a disk's trouble is not the game's. */
public interface Journal {
    void write(Progress progress);

    /** Nothing more will be written for this match, so it may be continued elsewhere. */
    void release(String matchId);
}
