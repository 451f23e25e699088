package parlour.match;

/** A brief attempt at the sole right to a match, for work that must not happen while it is being played. */
record Claim(MatchStore store, String matchId, boolean held) implements AutoCloseable {
    static Claim on(MatchStore store, String matchId) {
        return new Claim(store, matchId, store.claim(matchId));
    }

    void require() {
        if (!held) {
            throw new StoreException("trouble.beingPlayed");
        }
    }

    @Override
    public void close() {
        if (held) {
            store.release(matchId);
        }
    }
}
