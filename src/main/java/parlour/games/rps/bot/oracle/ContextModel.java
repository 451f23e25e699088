package parlour.games.rps.bot.oracle;

import java.util.Optional;
import parlour.games.rps.bot.Clue;

/** Expects the person to do what they did before in the same situation. */
final class ContextModel implements Expert {
    private static final double LIFELONG_DOUBT = 9;
    private static final double FADING_DOUBT = 3;
    private static final double FADING_KEEPS = 0.65;

    private final Context context;
    private final SituationCounts tally;
    private final double doubt;
    private int situation = Context.UNKNOWN;

    private ContextModel(Context context, double kept, double doubt) {
        this.context = context;
        this.doubt = doubt;
        tally = new SituationCounts(context.situations(), kept);
    }

    static ContextModel lifelong(Context context) {
        return new ContextModel(context, SituationCounts.FOR_EVER, LIFELONG_DOUBT);
    }

    static ContextModel fading(Context context) {
        return new ContextModel(context, FADING_KEEPS, FADING_DOUBT);
    }

    @Override
    public void lean(RecentRounds past, double[] lean) {
        situation = context.situation(past);
        if (situation != Context.UNKNOWN) {
            tally.lean(situation, past.origin(context.anchor()), doubt, lean);
        }
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        if (situation != Context.UNKNOWN) {
            tally.add(situation, context.steps(past, theirs));
        }
    }

    @Override
    public Optional<Clue> clue(RecentRounds past, int expected) {
        int steps = context.steps(past, expected);
        if (tally.fades()) {
            boolean most = 2 * tally.count(situation, steps) > tally.total(situation);
            return most
                    ? Optional.of(new Clue.Fading(context.describe(past), context.anchor(), steps))
                    : Optional.empty();
        }
        return Optional.of(new Clue.Counted(
                context.describe(past), context.anchor(), steps, (int) tally.count(situation, steps), (int)
                        tally.total(situation)));
    }
}
