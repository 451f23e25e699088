package parlour.games.dice.bot;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushSetup;
import parlour.games.dice.engine.RoundType;
import parlour.games.dice.engine.Stake;

/**
 * The exact chances in Push Your Luck when both play best, found by value iteration. Scores and pots are counted in
 * tens.
 */
public final class BestPlay {
    private static final int MOST = PushSetup.USUAL_TARGET / Stake.STEP;
    private static final double CLOSE_ENOUGH = 1e-10;

    private final int[] stakes;
    private final double[] stakeChances;

    /** The chance of whoever starts a turn, by what they need and what the other needs. */
    private final double[][] atTurnStart = new double[MOST + 1][MOST + 1];

    /** The mover's chance of winning after each choice. An empty pot cannot be banked, which counts as 0. */
    public record Chances(double rolling, double banking) {
        public double after(PushMove move) {
            return move == PushMove.ROLL ? rolling : banking;
        }

        public PushMove best() {
            return banking > rolling ? PushMove.BANK : PushMove.ROLL;
        }
    }

    private static final class Solved {
        static final BestPlay ONCE = new BestPlay();
    }

    private BestPlay() {
        Map<Integer, Double> chances = new TreeMap<>();
        for (RoundType type : RoundType.values()) {
            IntStream.of(type.stakes())
                    .forEach(points ->
                            chances.merge(points / Stake.STEP, type.chance() / type.stakes().length, Double::sum));
        }
        stakes = chances.keySet().stream().mapToInt(Integer::intValue).toArray();
        stakeChances =
                chances.values().stream().mapToDouble(Double::doubleValue).toArray();
        // A bank only ever lowers a need, so each pair of needs depends on smaller ones and on its own mirror.
        for (int greater = 1; greater <= MOST; greater++) {
            for (int lesser = 1; lesser <= greater; lesser++) {
                solve(greater, lesser);
            }
        }
    }

    /** The first call takes about a second, so the window makes it from a task. */
    public static BestPlay solved() {
        return Solved.ONCE;
    }

    public Chances chances(PushPosition position) {
        int mine = position.needs(position.mover()) / Stake.STEP;
        int theirs = position.needs(position.mover().other()) / Stake.STEP;
        int pot = position.pot() / Stake.STEP;
        int stake = position.stake().points() / Stake.STEP;
        double afterLosing = 1 - atTurnStart[theirs][mine];
        return new Chances(
                rolling(byPot(mine, theirs, afterLosing), pot, stake, afterLosing), banking(mine, theirs, pot));
    }

    /** Passes the turn to and fro until the two chances settle. Each three in a row point to their limit, after Aitken. */
    private void solve(int mine, int theirs) {
        double guess = mine == 1 ? 0.5 : atTurnStart[mine - 1][theirs];
        double once = afterBothLose(mine, theirs, guess);
        while (Math.abs(once - guess) > CLOSE_ENOUGH) {
            double twice = afterBothLose(mine, theirs, once);
            double ratio = (twice - once) / (once - guess);
            guess = twice + (twice - once) * ratio / (1 - ratio);
            once = afterBothLose(mine, theirs, guess);
        }
        atTurnStart[mine][theirs] = once;
    }

    private double afterBothLose(int mine, int theirs, double myChance) {
        atTurnStart[theirs][mine] = byPot(theirs, mine, 1 - myChance)[0];
        return byPot(mine, theirs, 1 - atTurnStart[theirs][mine])[0];
    }

    /** The mover's chance with each pot, before the next stake is dealt. */
    private double[] byPot(int mine, int theirs, double afterLosing) {
        double[] chance = new double[mine + 2 * stakes[stakes.length - 1]];
        Arrays.fill(chance, mine, chance.length, 1);
        for (int pot = mine - 1; pot >= 0; pot--) {
            double banking = banking(mine, theirs, pot);
            double sum = 0;
            for (int i = 0; i < stakes.length; i++) {
                double rolling = rolling(chance, pot, stakes[i], afterLosing);
                sum += stakeChances[i] * (rolling > banking ? rolling : banking);
            }
            chance[pot] = sum;
        }
        return chance;
    }

    private static double rolling(double[] byPot, int pot, int stake, double afterLosing) {
        return 0.25 * afterLosing + 0.5 * byPot[pot + stake] + 0.25 * byPot[pot + 2 * stake];
    }

    private double banking(int mine, int theirs, int pot) {
        return pot == 0 ? 0 : 1 - atTurnStart[theirs][mine - pot];
    }
}
