package parlour.games.rps.bot.oracle;

import static parlour.games.rps.bot.Cue.OWN_THROW;
import static parlour.games.rps.bot.Cue.THEIR_THROW;

import java.util.ArrayList;
import java.util.List;
import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Cue;
import parlour.games.rps.engine.RpsInput;

/**
 * Hundreds of strategies that a program might keep, with what each has scored against Oracle. A strategy takes one
 * player's commonest or rarest throw after the last few throws, and moves a fixed number of steps from it.
 */
final class Strategies {

    /** Stands for the whole match, as a number of rounds. */
    static final int ALL_ROUNDS = Integer.MAX_VALUE;

    /** The longest stretch short of that over which a score can be asked. */
    static final int LONGEST_STRETCH = 40;

    private static final int MOST_CUES = 4;
    private static final List<Double> KEPT = List.of(0.0, 0.6, SituationCounts.FOR_EVER);

    /** What each throw scores, by the throw that it meets. */
    private static final int[][] GAINS = {{0, 1, -1}, {-1, 0, 1}, {1, -1, 0}};

    /** A count of one player's throws. */
    private record Count(int context, RpsInput.Side whose, SituationCounts tally) {}

    private final List<Context> contexts = contexts();
    private final int[] situations = new int[contexts.size()];
    private final List<Count> counts = new ArrayList<>();
    private final int[] shapes;

    /** Each strategy's total after each of the last rounds, as a ring. */
    private final int[][] totals;

    private final int[] atStart;
    private int now;
    private boolean chosen;

    Strategies() {
        for (int i = 0; i < contexts.size(); i++) {
            for (RpsInput.Side whose : RpsInput.Side.values()) {
                for (double kept : KEPT) {
                    counts.add(new Count(
                            i, whose, new SituationCounts(contexts.get(i).situations(), kept)));
                }
            }
        }
        shapes = new int[counts.size() * 2 * 3];
        totals = new int[LONGEST_STRETCH + 1][shapes.length];
        atStart = new int[shapes.length];
    }

    /** Each strategy's throw in this round. They are worked out once a round. */
    int[] choose(RecentRounds past) {
        if (!chosen) {
            chosen = true;
            for (int i = 0; i < situations.length; i++) {
                situations[i] = contexts.get(i).situation(past);
            }
            for (int i = 0; i < counts.size(); i++) {
                SituationCounts tally = counts.get(i).tally();
                // Before a situation can be read its counts are all zero, so any will do.
                int situation = Math.max(0, situations[counts.get(i).context()]);
                stepFrom(2 * i, tally.firstExtreme(situation, 1));
                stepFrom(2 * i + 1, tally.firstExtreme(situation, -1));
            }
        }
        return shapes;
    }

    int size() {
        return shapes.length;
    }

    /** Fills in each strategy's wins less its losses in the last rounds. */
    void score(int rounds, int[] scores) {
        int[] before = rounds == ALL_ROUNDS ? atStart : totals[Math.floorMod(now - rounds, totals.length)];
        int[] after = totals[now];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = after[i] - before[i];
        }
    }

    /** Learns once a round, however many guessers share it. */
    void learn(int own, int theirs) {
        if (!chosen) {
            return;
        }
        chosen = false;
        int[] before = totals[now];
        now = (now + 1) % totals.length;
        int[] after = totals[now];
        int[] gains = GAINS[own];
        for (int i = 0; i < shapes.length; i++) {
            after[i] = before[i] + gains[shapes[i]];
        }
        for (int i = 0; i < counts.size(); i++) {
            Count count = counts.get(i);
            int situation = situations[count.context()];
            if (situation != Context.UNKNOWN) {
                count.tally().add(situation, count.whose() == RpsInput.Side.HUMAN ? theirs : own);
            }
        }
    }

    private void stepFrom(int family, int guess) {
        for (int steps = 0; steps < 3; steps++) {
            shapes[3 * family + steps] = (guess + steps) % 3;
        }
    }

    /** No throws, and the last few of either player and of both. */
    private static List<Context> contexts() {
        List<Context> all = new ArrayList<>(List.of(new Context(Anchor.NONE)));
        for (List<Cue> watched : List.of(List.of(THEIR_THROW), List.of(OWN_THROW), List.of(THEIR_THROW, OWN_THROW))) {
            List<Cue> cues = new ArrayList<>();
            while (cues.size() < MOST_CUES) {
                cues.addAll(watched);
                all.add(new Context(Anchor.NONE, cues.toArray(Cue[]::new)));
            }
        }
        return all;
    }
}
