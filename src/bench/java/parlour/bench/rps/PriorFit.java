package parlour.bench.rps;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;

/** Prints the table in Oracle's {@code HumanPrior}, from the people with odd ids. */
public final class PriorFit {
    /** Later throws count a quarter, since by then Oracle has the person's own record. */
    private static final int EARLY = 60;

    private PriorFit() {}

    public static void main(String[] arguments) throws IOException {
        double[][] counts = new double[27][];
        Arrays.setAll(counts, situation -> new double[] {1, 1, 1});
        for (List<ThrowPair> game : People.read(People.file(arguments), 1)) {
            for (int round = 2; round < game.size(); round++) {
                ThrowPair before = game.get(round - 2);
                ThrowPair last = game.get(round - 1);
                int situation = 9 * steps(last.own(), last.theirs())
                        + 3 * steps(before.theirs(), last.theirs())
                        + steps(before.own(), before.theirs());
                counts[situation][steps(last.theirs(), game.get(round).theirs())] += round < EARLY ? 1 : 0.25;
            }
        }
        for (int row = 0; row < counts.length; row += 3) {
            System.out.println(Arrays.stream(counts, row, row + 3)
                    .map(cell -> percent(cell, 0) + ", " + percent(cell, 1))
                    .collect(Collectors.joining(", ", "{", "},")));
        }
    }

    private static long percent(double[] cell, int steps) {
        return Math.round(100 * cell[steps] / Arrays.stream(cell).sum());
    }

    private static int steps(Throw from, Throw to) {
        return Math.floorMod(to.number() - from.number(), 3);
    }
}
