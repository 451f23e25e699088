package parlour.bench.dice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.games.dice.chance.Convolution;
import parlour.games.dice.chance.Fairness;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.chance.Swing;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.storage.Stored;
import parlour.storage.tables.MatchRows;

/** The odds against counting every way, and what the rest of the tug of war costs in the longest match. */
public final class DiceBenchmark {
    private static final int LONGEST = DiceSetup.ROUNDS.most();
    private static final Set<Integer> SHOWN = Set.of(10, 79, 200, 1_000, LONGEST);
    private static final int LEADS = 201;
    private static double sink;

    private DiceBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        odds();
        DiceEngine engine = new DiceEngine(new DiceSetup(LONGEST), 1);
        Collections.nCopies(LONGEST, DiceInput.ROLL).forEach(roll -> engine.apply(List.of(roll), event -> {}));
        System.out.printf(
                Locale.ROOT,
                "biggest swing of %,d rolls: %.0f ms%n",
                LONGEST,
                median(() -> sink += Swing.biggest(engine.rolls()).size()));
        fairness();
        System.out.println("checksum " + sink);
    }

    private static void odds() {
        Convolution slow = new Convolution();
        double counting = 0;
        for (int left = 1; left <= LONGEST; left++) {
            counting += millis(slow::addRound);
            if (SHOWN.contains(left)) {
                int rounds = left;
                // Out to five standard deviations either way.
                int step = 10 * (int) Math.ceil(0.6 * Math.sqrt(left));
                int[] leads = IntStream.range(0, LEADS)
                        .map(i -> (i - LEADS / 2) * step)
                        .toArray();
                System.out.printf(
                        Locale.ROOT,
                        "%,6d left: error %.0e, %.3f ms, against %.1f ms by counting%n",
                        left,
                        IntStream.of(leads).mapToDouble(slow::error).max().orElseThrow(),
                        median(() -> IntStream.of(leads)
                                        .forEach(lead ->
                                                sink += Odds.of(lead, rounds).one()))
                                / LEADS,
                        counting);
            }
        }
    }

    private static void fairness() throws IOException {
        Path folder = Files.createTempDirectory("parlour-dice");
        try (Stored stored = new Stored(folder)) {
            stored.dice("Ana", "Ben", LONGEST, LONGEST, 0);
            int matches = 1;
            for (int wanted : List.of(10, 100)) {
                for (; matches < wanted; matches++) {
                    copyFirstMatch(stored, matches);
                }
                System.out.printf(
                        Locale.ROOT,
                        "fairness of %,d rolls: %.0f ms, against %.0f ms to add up one column%n",
                        Fairness.of(stored.history).faces().total(),
                        median(() -> sink += Fairness.of(stored.history).faces().statistic()),
                        median(() -> stored.sql("SELECT sum(fact_3) FROM rounds")));
            }
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void copyFirstMatch(Stored stored, int seed) {
        String match = "game, mode, rules, setup, seed_text, player_1, player_2, name_1, name_2, started_at, played_at,"
                + " status, forfeit, steps, rounds, score_1, score_2, checksum";
        String round = "game, mode, rules, played_at, player_1, player_2, name_1, name_2, " + MatchRows.ROUND;
        stored.sql("INSERT INTO matches (id, seed, %1$s) SELECT %2$d, %2$d, %1$s FROM matches WHERE seed = 0"
                .formatted(match, seed));
        stored.sql("INSERT INTO rounds (match, %1$s) SELECT (SELECT max(ref) FROM matches), %1$s FROM rounds"
                        .formatted(round)
                + " WHERE match = (SELECT min(ref) FROM matches)");
    }

    private static double median(Runnable work) {
        return IntStream.range(0, 7).mapToDouble(turn -> millis(work)).sorted().toArray()[3];
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
