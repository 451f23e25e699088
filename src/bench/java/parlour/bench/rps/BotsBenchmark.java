package parlour.bench.rps;

import java.util.Locale;
import java.util.stream.IntStream;
import parlour.core.Rng;
import parlour.games.rps.Bots;
import parlour.games.rps.bot.oracle.Oracle;

/** Oracle's wins less its losses against each of the {@link Bots}, over 50 matches of 1,000 throws. An argument is a pattern for their names. */
public final class BotsBenchmark {
    private static final int MATCHES = 50;
    private static final int ROUNDS = 1_000;

    private BotsBenchmark() {}

    public static void main(String[] arguments) {
        for (Bots.Entry entry : Bots.ALL) {
            if (arguments.length > 0 && !entry.name().matches(arguments[0])) {
                continue;
            }
            Estimate score = Estimate.of(IntStream.rangeClosed(1, MATCHES)
                    .mapToObj(seed -> Bots.play(
                            new Oracle(Rng.stream(seed, "oracle")),
                            entry.maker().apply(Rng.stream(seed, entry.name())),
                            ROUNDS))
                    .toList());
            System.out.printf(
                    Locale.ROOT,
                    "%-40s %7.1f ± %4.1f   aim %4d %s%n",
                    entry.name(),
                    score.mean(),
                    score.error(),
                    entry.aim(),
                    score.mean() > entry.aim() ? "met" : "MISSED");
        }
    }
}
