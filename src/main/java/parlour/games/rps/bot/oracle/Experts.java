package parlour.games.rps.bot.oracle;

import static parlour.games.rps.bot.Anchor.NONE;
import static parlour.games.rps.bot.Anchor.OWN_LAST;
import static parlour.games.rps.bot.Anchor.THEIR_LAST;
import static parlour.games.rps.bot.Cue.OWN_STEP;
import static parlour.games.rps.bot.Cue.OWN_THROW;
import static parlour.games.rps.bot.Cue.RESULT;
import static parlour.games.rps.bot.Cue.THEIR_STEP;
import static parlour.games.rps.bot.Cue.THEIR_THROW;
import static parlour.games.rps.engine.RpsInput.Side.COMPUTER;
import static parlour.games.rps.engine.RpsInput.Side.HUMAN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlour.games.rps.engine.RpsInput;

/** Oracle's experts. The families' starting weights were tuned on the same people as {@link HumanPrior}. */
final class Experts {
    /** An expert, and the weight that it has before the first throw. */
    record Member(Expert expert, double weight) {}

    private static final Context ANY_THROW = new Context(NONE);

    private static final List<Context> THROWS = List.of(
            new Context(NONE, THEIR_THROW),
            new Context(NONE, THEIR_THROW, OWN_THROW),
            new Context(NONE, THEIR_THROW, THEIR_THROW),
            new Context(NONE, OWN_THROW, OWN_THROW),
            new Context(NONE, THEIR_THROW, THEIR_THROW, THEIR_THROW),
            new Context(NONE, THEIR_THROW, OWN_THROW, THEIR_THROW, OWN_THROW));

    private static final List<Context> STEPS = List.of(
            new Context(THEIR_LAST, RESULT),
            new Context(THEIR_LAST, RESULT, THEIR_STEP),
            new Context(THEIR_LAST, RESULT, THEIR_STEP, RESULT),
            new Context(THEIR_LAST, RESULT, THEIR_STEP, RESULT, THEIR_STEP),
            new Context(THEIR_LAST, THEIR_STEP, THEIR_STEP, THEIR_STEP),
            new Context(OWN_LAST, OWN_STEP, OWN_STEP));

    private static final List<Context> PASSING_STEPS = List.of(
            new Context(THEIR_LAST, THEIR_STEP),
            new Context(THEIR_LAST, THEIR_STEP, THEIR_STEP),
            new Context(THEIR_LAST, RESULT, THEIR_STEP, THEIR_STEP),
            new Context(OWN_LAST, RESULT, OWN_STEP));

    /** The richer models all count these too, so they start below zero to take the excess back. */
    private static final List<Context> OVERCOUNTED = List.of(
            new Context(THEIR_LAST),
            new Context(THEIR_LAST, THEIR_STEP),
            new Context(OWN_LAST),
            new Context(OWN_LAST, OWN_STEP));

    private static final List<Context> COUNTS_OF_THEM = List.of(
            ANY_THROW,
            new Context(NONE, THEIR_THROW),
            new Context(NONE, THEIR_THROW, THEIR_THROW),
            new Context(NONE, THEIR_THROW, OWN_THROW),
            new Context(THEIR_LAST),
            new Context(THEIR_LAST, RESULT));

    private static final List<Context> COUNTS_OF_ORACLE = List.of(
            ANY_THROW,
            new Context(NONE, OWN_THROW),
            new Context(NONE, OWN_THROW, OWN_THROW),
            new Context(NONE, THEIR_THROW, OWN_THROW),
            new Context(OWN_LAST),
            new Context(OWN_LAST, RESULT));

    private static final double FORGETFUL = 0.9;
    private static final double LAST_ONLY = 0;

    private Experts() {}

    static List<Member> convene() {
        List<Member> members = new ArrayList<>();
        members.add(new Member(new HumanPrior(), 1.8));
        members.add(new Member(ContextModel.lifelong(ANY_THROW), 0.3));
        // People even out their throws: what they have just thrown a lot, they throw less.
        members.add(new Member(ContextModel.fading(ANY_THROW), -0.5));
        seat(members, THROWS, ContextModel::lifelong, 0.3);
        seat(members, THROWS, ContextModel::fading, 0.15);
        seat(members, STEPS, ContextModel::lifelong, 0.15);
        seat(members, STEPS, ContextModel::fading, 0.18);
        seat(members, PASSING_STEPS, ContextModel::fading, 0.18);
        seat(members, OVERCOUNTED, ContextModel::lifelong, -0.3);
        seat(members, COUNTS_OF_THEM, counters(HUMAN, SituationCounts.FOR_EVER), 0);
        seat(members, COUNTS_OF_ORACLE, counters(COMPUTER, SituationCounts.FOR_EVER), 0.1);
        seat(
                members,
                List.of(HUMAN, COMPUTER),
                whose -> counters(whose, LAST_ONLY).apply(ANY_THROW),
                0);
        seat(members, COUNTS_OF_ORACLE.subList(0, 4), counters(COMPUTER, FORGETFUL), 0.1);
        for (List<RpsInput.Side> watched : List.of(List.of(HUMAN), List.of(COMPUTER), List.of(HUMAN, COMPUTER))) {
            seat(members, List.of(HUMAN, COMPUTER), whose -> new SecondGuess(new HistoryMatcher(watched, whose)), 0.25);
        }
        List<SecondGuess> guesses = members.stream()
                .map(Member::expert)
                .filter(SecondGuess.class::isInstance)
                .map(SecondGuess.class::cast)
                .toList();
        seat(
                members,
                List.of(0.7, 0.9, 0.98, SituationCounts.FOR_EVER),
                kept -> new SecondGuess(new BestStrategy(guesses, kept)),
                0.15);
        seat(members, consensuses(), SecondGuess::new, 0.15);
        return members;
    }

    private static List<Consensus> consensuses() {
        Strategies repertoire = new Strategies();
        return List.of(
                new Consensus(repertoire, 10, 0.5),
                new Consensus(repertoire, 20, 0.5),
                new Consensus(repertoire, Strategies.LONGEST_STRETCH, 0.5),
                new Consensus(repertoire, Strategies.ALL_ROUNDS, 0.7));
    }

    private static Function<Context, Expert> counters(RpsInput.Side whose, double kept) {
        return context -> new SecondGuess(new FrequencyGuesser(whose, context, kept));
    }

    private static <T> void seat(List<Member> members, List<T> family, Function<T, Expert> expert, double weight) {
        family.forEach(each -> members.add(new Member(expert.apply(each), weight)));
    }
}
