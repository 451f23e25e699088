package parlour.match;

/** Where a match writes as it goes. Neither call fails: a disk's trouble is not the game's. */
public interface Journal {
    /** For a match that is only watched or tried out. */
    Journal NOWHERE = new Journal() {
        @Override
        public void write(Progress progress) {}

        @Override
        public void release(String matchId) {}
    };

    void write(Progress progress);

    /** Nothing more will be written for this match, so it may be continued elsewhere. */
    void release(String matchId);
}
