package parlour.games.rps.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;

/**
 * One round between two people: both throws, revealed together.
 *
 * @param before the rounds each had won before it
 */
public record Showdown(int number, Throw one, Throw two, Score before) implements Event.RoundEnded {
    public static final List<Detail> DETAILS =
            List.of(new Detail("first", Detail.Kind.WORD), new Detail("second", Detail.Kind.WORD));

    public Outcome outcome() {
        return ExchangeResult.of(one, two).outcome();
    }

    public Score after() {
        return outcome().winner().map(seat -> before.plus(seat, 1)).orElse(before);
    }

    @Override
    public Round round() {
        return new Round(number, outcome(), after(), List.of(Fact.of(one), Fact.of(two)));
    }
}
