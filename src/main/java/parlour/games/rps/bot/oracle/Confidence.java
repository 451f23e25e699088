package parlour.games.rps.bot.oracle;

/**
 * Decides how far to act on the forecast. Anything predictable can be beaten, so Oracle plays from a purse, and throws
 * at random once that is empty. It starts again, with a small purse, when the forecast would have been winning.
 */
final class Confidence {
    private static final int FIRST_PURSE = 9;
    private static final int LATER_PURSE = 4;

    /** Winnings beyond this are banked, so that a change of strategy cannot take them back. */
    private static final int FULL_PURSE = 20;

    /** Together these make a cumulative-sum test, which luck alone passes about once in 250 rounds. */
    private static final double PROOF = 7;

    private static final double LUCK = 0.1;

    private static final double CALM = 0.02;
    private static final double PER_ROUND_BEHIND = 0.025;
    private static final int FURTHEST_BEHIND = 4;

    private int purse = FIRST_PURSE;
    private double proof;
    private long lead;

    boolean holds() {
        return purse > 0;
    }

    /**
     * The difference in gain within which it picks among throws by chance. That widens while it is behind, so that a
     * line learnt by heart does not win a short match every time.
     */
    double wavering() {
        return CALM + PER_ROUND_BEHIND * Math.min(FURTHEST_BEHIND, Math.max(0, -lead));
    }

    /** Each is 1, 0 or -1: what its throw scored, and what its best throw would have. */
    void settle(int scored, int bestWouldHave) {
        if (holds()) {
            lead += scored;
            purse = Math.min(FULL_PURSE, purse + scored);
            return;
        }
        proof = Math.max(0, proof + bestWouldHave - LUCK);
        if (proof >= PROOF) {
            proof = 0;
            purse = LATER_PURSE;
        }
    }
}
