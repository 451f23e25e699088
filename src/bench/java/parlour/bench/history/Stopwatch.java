package parlour.bench.history;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Times actions on the FX thread, and the longest that the thread kept a task waiting during each. */
final class Stopwatch {
    private final Map<String, List<Lap>> laps = new LinkedHashMap<>();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long cpuAtProbe;
    private long mostCpu;

    private record Lap(long millis, String name) {}

    static <T> T onFx(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get(60, TimeUnit.SECONDS);
    }

    /** Notes when {@code shown} first holds, and goes on until {@code done} has for long enough to be drawn. */
    void time(String kind, String name, Runnable action, Callable<Boolean> shown, Callable<Boolean> done)
            throws Exception {
        long start = System.nanoTime();
        onFx(() -> {
            cpuAtProbe = threads.getCurrentThreadCpuTime();
            mostCpu = 0;
            action.run();
            return true;
        });
        long held = since(start);
        long first = -1;
        long last = -1;
        while (last < 0 || since(start) < last + 100) {
            long asked = System.nanoTime();
            int stage = onFx(() -> {
                noteCpu();
                return !shown.call() ? 0 : done.call() ? 2 : 1;
            });
            held = Math.max(held, since(asked));
            first = first < 0 && stage > 0 ? since(start) : first;
            last = last < 0 && stage > 1 ? since(start) : last;
            if (since(start) > 60_000) {
                throw new IllegalStateException(name + " never finished");
            }
            Thread.sleep(2);
        }
        note(kind + ", shown", name, first);
        note(kind + ", complete", name, last);
        note(kind + ", FX held", name, held);
        note(kind + ", FX CPU", name, TimeUnit.NANOSECONDS.toMillis(mostCpu));
    }

    /** All that the FX thread computed since the last probe, which is at least its longest task. */
    private void noteCpu() {
        long now = threads.getCurrentThreadCpuTime();
        mostCpu = Math.max(mostCpu, now - cpuAtProbe);
        cpuAtProbe = now;
    }

    void note(String kind, String name, long millis) {
        laps.computeIfAbsent(kind, absent -> new ArrayList<>()).add(new Lap(millis, name));
    }

    void print() {
        laps.forEach((kind, all) -> {
            all.sort(Comparator.comparing(Lap::millis));
            Lap worst = all.get(all.size() - 1);
            System.out.printf(
                    Locale.ROOT,
                    "  %-22s median %5d ms, worst %5d ms  %s%n",
                    kind,
                    all.get(all.size() / 2).millis(),
                    worst.millis(),
                    worst.name());
        });
    }

    static long since(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanos);
    }
}
