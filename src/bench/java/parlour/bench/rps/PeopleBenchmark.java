package parlour.bench.rps;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import parlour.games.rps.Bots;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.ThrowPair;
import parlour.games.rps.opponent.Opponents;

/** What the opponents score against recorded people. Oracle was tuned on the odd ids; {@code odd} after the path shows those. */
public final class PeopleBenchmark {
    private static final int SEEDS = 5;
    private static final int OPENING = 50;

    private PeopleBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        boolean odd = List.of(arguments).contains("odd");
        Collection<List<ThrowPair>> games = People.read(People.file(arguments), odd ? 1 : 0);
        System.out.printf(Locale.ROOT, "%d people with %s ids, %d seeds%n", games.size(), odd ? "odd" : "even", SEEDS);
        for (OpponentKind kind : List.of(OpponentKind.RANDOM, OpponentKind.READER, OpponentKind.ORACLE)) {
            System.out.printf(
                    Locale.ROOT,
                    "%-7s a throw: %s, first %d: %s%n",
                    kind,
                    measure(kind, games, Integer.MAX_VALUE),
                    OPENING,
                    measure(kind, games, OPENING));
        }
    }

    /** The standard error is between people, since their throws are not independent. */
    private static String measure(OpponentKind kind, Collection<List<ThrowPair>> games, int limit) {
        List<Opponents> seeds = LongStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> new Opponents(kind, seed))
                .toList();
        List<Double> byPerson = new ArrayList<>();
        double total = 0;
        int rounds = 0;
        for (List<ThrowPair> game : games) {
            List<ThrowPair> scored = game.subList(0, Math.min(limit, game.size()));
            double score = seeds.stream()
                    .mapToInt(seed -> score(seed.fresh(), scored))
                    .average()
                    .orElseThrow();
            byPerson.add(score / scored.size());
            total += score;
            rounds += scored.size();
        }
        return String.format(
                Locale.ROOT,
                "%.3f ± %.3f",
                total / rounds,
                Estimate.of(byPerson).error());
    }

    private static int score(Opponent opponent, List<ThrowPair> game) {
        int score = 0;
        for (ThrowPair hands : game) {
            score += Bots.score(opponent.next(), hands.theirs());
            opponent.observe(hands.own(), hands.theirs());
        }
        return score;
    }
}
