package parlour.bench.texty;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Balance;
import parlour.games.texty.simulation.Solver;

/** The balance of the built-in pack, and how the cost of making and solving a maze grows with its size. */
public final class TextyBenchmark {
    private TextyBenchmark() {}

    public static void main(String[] arguments) {
        Pack pack = Packs.builtIn();
        for (Difficulty difficulty : Difficulty.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "%-6s careful %.1f%%, reckless %.1f%%%n",
                    difficulty,
                    100 * Balance.winRate(pack, difficulty, PlayStyle.CAREFUL, 1_000),
                    100 * Balance.winRate(pack, difficulty, PlayStyle.RECKLESS, 1_000));
        }
        double[] small = {};
        double[] large = {};
        // The sizes take turns, and the earlier turns warm the JVM up.
        for (int turn = 0; turn < 4; turn++) {
            small = measure(pack, 5, 1_600);
            large = measure(pack, 20, 100);
        }
        System.out.printf(
                Locale.ROOT,
                "generate: %.0f us at 5, %.0f us at 20 (%.1f x)%n",
                small[0],
                large[0],
                large[0] / small[0]);
        System.out.printf(
                Locale.ROOT,
                "solve, for each command: %.2f us at 5, %.2f us at 20 (%.1f x)%n",
                small[1],
                large[1],
                large[1] / small[1]);
    }

    /** Microseconds of this thread's CPU for one maze, and for one command of its solution. */
    private static double[] measure(Pack pack, int size, int mazes) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        List<TextySetup> setups = LongStream.range(0, mazes)
                .mapToObj(seed -> TextySetup.generate(Difficulty.NORMAL, size, pack, seed))
                .toList();
        long generated = clock.getCurrentThreadCpuTime();
        long commands = setups.stream()
                .mapToLong(setup -> Solver.commands(setup, 0).size())
                .sum();
        return new double[] {
            (generated - start) / 1e3 / mazes, (clock.getCurrentThreadCpuTime() - generated) / 1e3 / commands
        };
    }
}
