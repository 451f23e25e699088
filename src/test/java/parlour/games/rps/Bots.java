package parlour.games.rps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.bot.Reader;
import parlour.games.rps.bot.oracle.Oracle;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;
import parlour.games.rps.opponent.Opponents;

/** Small programs to measure Oracle against. Each sees a match as {@link ThrowPair} from its own side. */
public final class Bots {
    /** One match's player. */
    public interface Bot {
        Throw next(List<ThrowPair> past);
    }

    /** A bot's maker, and the least that Oracle should score against it over 1,000 throws. */
    public record Entry(String name, int aim, Function<Rng, Bot> maker) {}

    private static final int ROUT = 950;
    private static final int HOLD = -15;

    public static final Entry UNIFORM = new Entry("uniform", HOLD, rng -> past -> rng.pick(Throw.ALL));

    /** Runs Oracle in Oracle's seat on another seed, and beats what that copy throws. */
    public static final Entry MIRROR = new Entry("counters its own Oracle", -40, rng -> {
        Oracle copy = new Oracle(rng);
        return past -> {
            last(past).ifPresent(hands -> copy.observe(hands.theirs(), hands.own()));
            return copy.next().beater();
        };
    });

    public static final List<Entry> ALL = List.of(
            new Entry("constant", ROUT, rng -> sequence(rng, 1)),
            new Entry("cycle of three", ROUT, rng -> past -> Throw.of(past.size())),
            new Entry("cycle of five", ROUT, rng -> sequence(rng, 5)),
            new Entry("beats your last", ROUT, rng -> habit(Habit.BEAT_LAST, rng)),
            new Entry("copies your last", ROUT, rng -> habit(Habit.COPY_LAST, rng)),
            new Entry("stays after a win", HOLD, rng -> habit(Habit.STAY_AFTER_WIN, rng)),
            new Entry("fixed sequence of 20", HOLD, rng -> sequence(rng, 20)),
            new Entry("fixed sequence of 150", HOLD, rng -> sequence(rng, 150)),
            new Entry("biased 40:30:30", HOLD, rng -> biased(rng, 10)),
            new Entry("biased 60:20:20", HOLD, rng -> biased(rng, 40)),
            new Entry(
                    "never repeats",
                    HOLD,
                    rng -> past -> Throw.of(
                            last(past).map(hands -> hands.own().number()).orElse(0) + rng.between(1, 2))),
            new Entry("drifting bias", HOLD, Bots::drifting),
            new Entry("frequency counter", HOLD, rng -> counter(rng, 0, 1)),
            new Entry("forgetful frequency counter", HOLD, rng -> counter(rng, 0, 0.8)),
            new Entry("Markov counter, order 1", HOLD, rng -> counter(rng, 1, 1)),
            new Entry("Markov counter, order 2, forgetful", HOLD, rng -> counter(rng, 2, 0.95)),
            new Entry("Markov counter, order 4", HOLD, rng -> counter(rng, 4, 1)),
            new Entry("history matcher, your throws", HOLD, rng -> matcher(rng, ThrowPair::theirs)),
            new Entry("history matcher, both", HOLD, rng -> matcher(rng, hands -> hands)),
            new Entry("second-guesses a counter", HOLD, rng -> secondGuess(counter(rng, 1, 1))),
            new Entry("best of 30 guesses and second guesses", HOLD, Bots::committee),
            new Entry("in the manner of the RoShamBo winners", HOLD, Strategist::new),
            new Entry("changes strategy every 100", HOLD, rng -> changing(rng, 100)),
            new Entry("changes strategy every 20", HOLD, rng -> changing(rng, 20)),
            new Entry("baits, then turns committee", HOLD, rng -> turning(sequence(rng, 1), 30, committee(rng))),
            new Entry("Creature", HOLD, rng -> seated(new Opponents(OpponentKind.CREATURE, rng.nextLong()).fresh())),
            new Entry("Reader", HOLD, rng -> seated(new Reader(rng))),
            new Entry("Oracle", HOLD, rng -> seated(new Oracle(rng))),
            UNIFORM,
            MIRROR);

    private Bots() {}

    /** The opponent's wins less its losses. */
    public static int play(Opponent opponent, Bot bot, int rounds) {
        List<ThrowPair> past = new ArrayList<>();
        int score = 0;
        for (int round = 0; round < rounds; round++) {
            Throw thrown = opponent.next();
            Throw answer = bot.next(past);
            score += score(thrown, answer);
            opponent.observe(thrown, answer);
            past.add(new ThrowPair(answer, thrown));
        }
        return score;
    }

    public static int score(Throw thrown, Throw against) {
        return thrown == against ? 0 : thrown == against.beater() ? 1 : -1;
    }

    private static Optional<ThrowPair> last(List<ThrowPair> past) {
        return past.isEmpty() ? Optional.empty() : Optional.of(past.get(past.size() - 1));
    }

    private static Bot seated(Opponent opponent) {
        return past -> {
            last(past).ifPresent(hands -> opponent.observe(hands.own(), hands.theirs()));
            return opponent.next();
        };
    }

    private static Bot sequence(Rng rng, int length) {
        List<Throw> cycle =
                Stream.generate(() -> rng.pick(Throw.ALL)).limit(length).toList();
        return past -> cycle.get(past.size() % length);
    }

    private static Bot habit(Habit habit, Rng rng) {
        return past -> habit.after(past).orElseGet(() -> rng.pick(Throw.ALL));
    }

    private static Bot biased(Rng rng, int percent) {
        Throw favourite = rng.pick(Throw.ALL);
        return past -> rng.below(100) < percent ? favourite : rng.pick(Throw.ALL);
    }

    private static Bot drifting(Rng rng) {
        double[] pull = new double[3];
        return past -> {
            Arrays.setAll(pull, i -> 0.99 * pull[i] + rng.between(-10, 10));
            return Throw.of(greatest(
                    IntStream.range(0, 3)
                            .mapToDouble(i -> pull[i] + rng.below(300))
                            .toArray(),
                    rng));
        };
    }

    /** Beats the throw that most often followed the other side's last few. */
    private static Bot counter(Rng rng, int order, double kept) {
        Map<List<Throw>, double[]> counts = new HashMap<>();
        Function<List<ThrowPair>, double[]> after = past -> counts.computeIfAbsent(
                past.subList(Math.max(0, past.size() - order), past.size()).stream()
                        .map(ThrowPair::theirs)
                        .toList(),
                unseen -> new double[3]);
        return past -> {
            last(past).ifPresent(hands -> {
                double[] row = after.apply(past.subList(0, past.size() - 1));
                Arrays.setAll(row, i -> kept * row[i] + (i == hands.theirs().number() ? 1 : 0));
            });
            return Throw.of(greatest(after.apply(past), rng)).beater();
        };
    }

    /** Beats the throw that followed the longest earlier run like the present one, searching the whole match. */
    private static Bot matcher(Rng rng, Function<ThrowPair, Object> view) {
        return past -> {
            int size = past.size();
            int longest = 0;
            Throw sequel = rng.pick(Throw.ALL);
            for (int end = size - 1; end > 0 && longest < 20; end--) {
                int length = 0;
                while (length < Math.min(end, 20)
                        && view.apply(past.get(end - 1 - length)).equals(view.apply(past.get(size - 1 - length)))) {
                    length++;
                }
                if (length > longest) {
                    longest = length;
                    sequel = past.get(end).theirs();
                }
            }
            return sequel.beater();
        };
    }

    /** Supposes that the other side is this bot, and beats it. */
    private static Bot secondGuess(Bot supposed) {
        List<ThrowPair> turned = new ArrayList<>();
        return past -> {
            last(past).ifPresent(hands -> turned.add(new ThrowPair(hands.theirs(), hands.own())));
            return supposed.next(turned).beater();
        };
    }

    /** Five predictors, from both sides and in all three rotations; whichever has lately scored best throws. */
    private static Bot committee(Rng rng) {
        List<Bot> members = Stream.<Supplier<Bot>>of(
                        () -> counter(rng, 0, 0.9),
                        () -> counter(rng, 1, 1),
                        () -> counter(rng, 2, 0.9),
                        () -> matcher(rng, ThrowPair::theirs),
                        () -> matcher(rng, hands -> hands))
                .flatMap(maker -> Stream.of(maker.get(), secondGuess(maker.get())))
                .toList();
        double[] scores = new double[3 * members.size()];
        List<Throw> advice = new ArrayList<>();
        return past -> {
            last(past)
                    .ifPresent(hands ->
                            Arrays.setAll(scores, i -> 0.95 * scores[i] + score(advice.get(i), hands.theirs())));
            advice.clear();
            for (Bot member : members) {
                Throw shape = member.next(past);
                advice.addAll(List.of(shape, shape.beater(), shape.victim()));
            }
            return advice.get(greatest(scores, rng));
        };
    }

    private static Bot changing(Rng rng, int every) {
        List<Bot> strategies = new ArrayList<>();
        return past -> {
            if (past.size() % every == 0) {
                strategies.add(
                        0,
                        rng.pick(List.of(
                                sequence(rng, rng.between(1, 6)),
                                habit(rng.pick(List.of(Habit.values())), rng),
                                counter(rng, 1, 0.9))));
            }
            return strategies.get(0).next(past);
        };
    }

    private static Bot turning(Bot first, int rounds, Bot second) {
        return past -> {
            Throw later = second.next(past);
            return past.size() < rounds ? first.next(past) : later;
        };
    }

    /** Ties are broken by chance. */
    private static int greatest(double[] values, Rng rng) {
        double most = Arrays.stream(values).max().orElseThrow();
        return rng.pick(IntStream.range(0, values.length)
                .filter(i -> values[i] == most)
                .boxed()
                .toList());
    }
}
