package parlour.bench.rps;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import parlour.core.Rng;
import parlour.games.rps.bot.oracle.Oracle;
import parlour.games.rps.engine.Throw;

/** Oracle's time and memory for a throw, around throw 1,000 and around throw 100,000 of the same matches. */
public final class CostBenchmark {
    private static final int EARLY = 1_000;
    private static final int LATE = 100_000;
    private static final int WINDOW = 500;
    private static final int MATCHES = 9;
    private static final int HELD = 20;

    private record Cost(double micros, double bytes) {}

    private CostBenchmark() {}

    public static void main(String[] arguments) {
        // A constant thrower leaves most counts and weights to fade toward zero, which is a case of its own.
        for (int shapes : List.of(3, 1)) {
            List<Cost> early = new ArrayList<>();
            List<Cost> late = new ArrayList<>();
            for (int match = 0; match < MATCHES; match++) {
                Oracle oracle = new Oracle(new Rng(match));
                Rng rng = Rng.stream(match, "person");
                play(oracle, rng, shapes, EARLY - WINDOW / 2);
                early.add(play(oracle, rng, shapes, WINDOW));
                play(oracle, rng, shapes, LATE - EARLY - WINDOW);
                late.add(play(oracle, rng, shapes, WINDOW));
            }
            System.out.printf(
                    Locale.ROOT,
                    "against %s throws: %.2f µs and %.0f bytes at throw %,d; %.2f µs and %.0f bytes at throw %,d%n",
                    shapes == 1 ? "constant" : "random",
                    median(early, Cost::micros),
                    median(early, Cost::bytes),
                    EARLY,
                    median(late, Cost::micros),
                    median(late, Cost::bytes),
                    LATE);
        }
        System.out.printf(
                Locale.ROOT,
                "held: %d kB after %,d throws; %d kB after %,d%n",
                heldKilobytes(EARLY),
                EARLY,
                heldKilobytes(LATE),
                LATE);
    }

    private static Cost play(Oracle oracle, Rng rng, int shapes, int rounds) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long nanos = threads.getCurrentThreadCpuTime();
        for (int round = 0; round < rounds; round++) {
            oracle.observe(oracle.next(), Throw.of(rng.below(shapes)));
        }
        return new Cost(
                (threads.getCurrentThreadCpuTime() - nanos) / 1e3 / rounds,
                (double) (threads.getCurrentThreadAllocatedBytes() - bytes) / rounds);
    }

    private static long heldKilobytes(int rounds) {
        List<Oracle> held = new ArrayList<>();
        for (int match = 0; match < HELD; match++) {
            held.add(new Oracle(new Rng(match)));
            play(held.get(match), Rng.stream(match, "person"), 3, rounds);
        }
        long with = heapInUse();
        held.clear();
        return (with - heapInUse()) / HELD / 1_000;
    }

    private static long heapInUse() {
        // A full collection may leave some garbage in place, but not four times running.
        for (int pass = 0; pass < 4; pass++) {
            ManagementFactory.getMemoryMXBean().gc();
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static double median(List<Cost> costs, ToDoubleFunction<Cost> measure) {
        return costs.stream().mapToDouble(measure).sorted().toArray()[costs.size() / 2];
    }
}
