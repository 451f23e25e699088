package parlour.games.dice.chance;

/** The odds the slow and obvious way: every way the lead can move, one round at a time, straight from the rules. */
public final class Convolution {
    private double[] chances = {1};

    public void addRound() {
        double[] next = new double[chances.length + 40];
        for (int at = 0; at < chances.length; at++) {
            // Subnormal numbers are slow, and far too small to matter.
            double half = chances[at] > 1e-200 ? chances[at] / 2 : 0;
            for (int tens = 1; tens <= 10 && half > 0; tens++) {
                spread(next, at + 20, tens, half * 0.05);
                spread(next, at + 20, 2 * tens, half * 0.03);
            }
            spread(next, at + 20, 20, half * 0.2);
        }
        chances = next;
    }

    public Odds odds(int lead) {
        double[] bySign = new double[3];
        for (int at = 0; at < chances.length; at++) {
            bySign[1 + Integer.signum(lead + 10 * (at - chances.length / 2))] += chances[at];
        }
        return new Odds(bySign[2], bySign[1], bySign[0]);
    }

    /** The largest difference from {@link Odds#of} among the three chances. */
    public double error(int lead) {
        Odds slow = odds(lead);
        Odds quick = Odds.of(lead, chances.length / 40);
        return Math.max(
                Math.abs(slow.draw() - quick.draw()),
                Math.max(Math.abs(slow.one() - quick.one()), Math.abs(slow.two() - quick.two())));
    }

    private static void spread(double[] next, int from, int by, double chance) {
        next[from - by] += chance;
        next[from + by] += chance;
    }
}
