package parlour.games.rps.bot.oracle;

/** Three counts for each situation. Whenever a situation recurs, its older counts may fade. */
final class SituationCounts {
    /** No count stands above the other two. */
    static final int TIED = -1;

    /** Counts that never fade. */
    static final double FOR_EVER = 1;

    /** Keeps a fading count out of the subnormal numbers, where arithmetic is many times slower. */
    private static final double NEGLIGIBLE = 1e-9;

    private final double[] counts;
    private final double kept;

    SituationCounts(int situations, double kept) {
        counts = new double[3 * situations];
        this.kept = kept;
    }

    static double faded(double value, double kept) {
        return Math.abs(value) < NEGLIGIBLE ? 0 : value * kept;
    }

    void add(int situation, int steps) {
        for (int i = 3 * situation; i < 3 * situation + 3; i++) {
            counts[i] = faded(counts[i], kept);
        }
        counts[3 * situation + steps]++;
    }

    boolean fades() {
        return kept < FOR_EVER;
    }

    double count(int situation, int steps) {
        return counts[3 * situation + steps];
    }

    double total(int situation) {
        return count(situation, 0) + count(situation, 1) + count(situation, 2);
    }

    /** Fills in each throw's chance less a third, as if {@code doubt} more throws had been spread evenly. */
    void lean(int situation, int origin, double doubt, double[] lean) {
        double total = total(situation);
        double scale = 1 / (total + doubt);
        for (int steps = 0; steps < 3; steps++) {
            lean[(origin + steps) % 3] = (count(situation, steps) - total / 3) * scale;
        }
    }

    int commonest(int situation) {
        for (int steps = 0; steps < 3; steps++) {
            if (count(situation, steps)
                    > Math.max(count(situation, (steps + 1) % 3), count(situation, (steps + 2) % 3))) {
                return steps;
            }
        }
        return TIED;
    }

    /** The greatest count for a sign of 1 and the least for -1. A tie goes to the first, as in a simple program. */
    int firstExtreme(int situation, int sign) {
        int found = sign * count(situation, 1) > sign * count(situation, 0) ? 1 : 0;
        return sign * count(situation, 2) > sign * count(situation, found) ? 2 : found;
    }
}
