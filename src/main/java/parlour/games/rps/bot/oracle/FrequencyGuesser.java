package parlour.games.rps.bot.oracle;

import parlour.games.rps.engine.RpsInput;

/** Guesses the throw that one player has made most often in this situation. */
final class FrequencyGuesser implements Guesser {
    private final RpsInput.Side whose;
    private final Context context;
    private final SituationCounts tally;
    private int situation = Context.UNKNOWN;

    FrequencyGuesser(RpsInput.Side whose, Context context, double kept) {
        this.whose = whose;
        this.context = context;
        tally = new SituationCounts(context.situations(), kept);
    }

    @Override
    public int guess(RecentRounds past) {
        situation = context.situation(past);
        int steps = situation == Context.UNKNOWN ? SituationCounts.TIED : tally.commonest(situation);
        return steps == SituationCounts.TIED ? NO_GUESS : (past.origin(context.anchor()) + steps) % 3;
    }

    @Override
    public int confidence() {
        return 0;
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        if (situation != Context.UNKNOWN) {
            tally.add(situation, context.steps(past, whose == RpsInput.Side.HUMAN ? theirs : own));
        }
    }
}
