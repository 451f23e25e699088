package parlour.games.rps.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Round;
import parlour.core.Score;

/**
 * One round: both throws, revealed.
 *
 * @param before the rounds each side had won before it
 */
public record Exchange(int number, Throw human, Throw computer, Score before) implements Event.RoundEnded {
    public static final List<Detail> DETAILS =
            List.of(new Detail("human", Detail.Kind.WORD), new Detail("computer", Detail.Kind.WORD));

    public ExchangeResult result() {
        return ExchangeResult.of(human, computer);
    }

    public Score after() {
        return result().outcome().winner().map(seat -> before.plus(seat, 1)).orElse(before);
    }

    @Override
    public Round round() {
        return new Round(number, result().outcome(), after(), List.of(Fact.of(human), Fact.of(computer)));
    }
}
