package parlour.games.rps.engine;

import java.util.List;
import parlour.core.Outcome;

/** How an exchange came out. */
public enum ExchangeResult {
    DRAW(Outcome.DRAW),
    COMPUTER_WIN(Outcome.TWO),
    HUMAN_WIN(Outcome.ONE);

    private static final List<ExchangeResult> BY_DIFFERENCE = List.of(DRAW, COMPUTER_WIN, HUMAN_WIN);

    private final Outcome outcome;

    ExchangeResult(Outcome outcome) {
        this.outcome = outcome;
    }

    public static ExchangeResult of(Throw human, Throw computer) {
        return BY_DIFFERENCE.get((computer.number() - human.number() + 3) % 3);
    }

    public Outcome outcome() {
        return outcome;
    }
}
