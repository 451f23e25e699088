package parlour.games.rps.bot.oracle;

import parlour.games.rps.bot.Clue;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;

/** Guesses the throw that one player has made most often in this situation. */
final class Counter implements Guesser {
    private final Move.Side whose;
    private final Context context;
    private final Tally tally;
    private int situation = Context.UNKNOWN;

    Counter(Move.Side whose, Context context, double kept) {
        this.whose = whose;
        this.context = context;
        tally = new Tally(context.situations(), kept);
    }

    @Override
    public int guess(Past past) {
        situation = context.situation(past);
        int steps = situation == Context.UNKNOWN ? Tally.TIED : tally.commonest(situation);
        return steps == Tally.TIED ? NO_GUESS : (past.origin(context.anchor()) + steps) % 3;
    }

    @Override
    public int confidence() {
        return 0;
    }

    @Override
    public void learn(Past past, int own, int theirs) {
        if (situation != Context.UNKNOWN) {
            tally.add(situation, context.steps(past, whose == Move.Side.HUMAN ? theirs : own));
        }
    }

    @Override
    public Clue clue(Throw guess, Step step) {
        return new Clue.Countable(whose, guess, step);
    }
}
