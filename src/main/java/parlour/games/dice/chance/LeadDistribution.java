package parlour.games.dice.chance;

import parlour.games.dice.engine.RoundType;
import parlour.games.dice.engine.Stake;

/**
 * How far some rounds move the lead, in steps of ten points. It is a sum of independent steps, symmetric about zero, so
 * its Fourier transform is one step's to the power of the rounds. Inverting that needs no table, and the longer the walk,
 * the sooner its terms vanish.
 *
 * @param exactly the chance of ending a given distance ahead
 * @param beyond the chance of ending further ahead than that
 */
record LeadDistribution(double exactly, double beyond) {
    static final int STEP = 10;
    private static final int LONGEST_STEP = Stake.HIGHEST / STEP;
    private static final int LONGEST_ODD_STEP = 9;

    /** The chance of each length of step. */
    private static final double[] LENGTHS = lengths();

    private static final double NEGLIGIBLE = 1e-16;

    /** Past its first lobe one step's transform stays under 0.6, which this many rounds make negligible. */
    private static final int ROUNDS_WITH_ONE_LOBE = 80;

    /** Both are within 1e-12, and zero only for what cannot happen. */
    static LeadDistribution of(int rounds, int distance) {
        // By Hoeffding's inequality, fewer than two walks in 1e14 get further than eight times this root.
        int reach = (int) (LONGEST_STEP * Math.min(rounds, 8 * Math.sqrt(rounds)));
        LeadDistribution walk =
                distance > reach ? new LeadDistribution(0, 0) : invert(rounds, distance, (reach + distance + 1) | 1);
        return new LeadDistribution(
                canEndAt(rounds, distance) ? Math.max(walk.exactly, Double.MIN_NORMAL) : 0,
                distance < LONGEST_STEP * rounds ? Math.max(walk.beyond, Double.MIN_NORMAL) : 0);
    }

    /** The period is odd, and too long for a walk to wrap round it and come within the distance again. */
    private static LeadDistribution invert(int rounds, int distance, int period) {
        double exactly = 1;
        double within = 2 * distance + 1;
        for (int wave = 1; wave <= period / 2; wave++) {
            double angle = 2 * Math.PI * wave / period;
            double weight = 2 * StrictMath.pow(transform(angle), rounds);
            if (rounds >= ROUNDS_WITH_ONE_LOBE && Math.abs(weight) < NEGLIGIBLE) {
                break;
            }
            exactly += weight * StrictMath.cos(distance * angle);
            within += weight * StrictMath.sin((distance + 0.5) * angle) / StrictMath.sin(angle / 2);
        }
        return new LeadDistribution(exactly / period, (1 - within / period) / 2);
    }

    /** The mean of cos(length × angle). It sums the shortfall from 1, which keeps its digits at small angles. */
    private static double transform(double angle) {
        double first = StrictMath.sin(angle / 2);
        double twiceCosine = 2 * StrictMath.cos(angle / 2);
        double previous = 0;
        double sine = first;
        double shortfall = 0;
        for (int length = 1; length <= LONGEST_STEP; length++) {
            shortfall += LENGTHS[length] * 2 * sine * sine;
            double next = twiceCosine * sine - previous;
            previous = sine;
            sine = next;
        }
        return 1 - shortfall;
    }

    private static boolean canEndAt(int rounds, int distance) {
        if (distance == 0) {
            return rounds != 1;
        }
        return distance <= LONGEST_STEP * (rounds - 1) + (distance % 2 == 0 ? LONGEST_STEP : LONGEST_ODD_STEP);
    }

    private static double[] lengths() {
        double[] chances = new double[LONGEST_STEP + 1];
        for (RoundType type : RoundType.values()) {
            int[] stakes = type.stakes();
            for (int points : stakes) {
                chances[points / STEP] += type.chance() / stakes.length;
            }
        }
        return chances;
    }
}
