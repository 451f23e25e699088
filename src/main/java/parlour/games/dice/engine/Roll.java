package parlour.games.dice.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.core.Seat;

/**
 * One round, and the rule that scores it.
 *
 * @param before the totals before the roll
 */
public record Roll(int number, Seat roller, Stake stake, int die, Score before) implements Event.RoundEnded {
    public static final List<Detail> DETAILS = List.of(
            new Detail("roller", Detail.Kind.SEAT),
            new Detail("type", Detail.Kind.WORD),
            new Detail("die", Detail.Kind.AMOUNT),
            new Detail("stake", Detail.Kind.AMOUNT),
            new Detail("change", Detail.Kind.AMOUNT));

    /** Player 1 on an odd face and Player 2 on an even one, whoever rolled it. */
    public Seat favoured() {
        return die % 2 == 1 ? Seat.ONE : Seat.TWO;
    }

    public boolean success() {
        return favoured() == roller;
    }

    /** What the roll adds to the roller's score. */
    public int change() {
        return success() ? stake.points() : -stake.points();
    }

    public Score after() {
        return before.plus(roller, change());
    }

    /** Success keeps the die and failure passes it. */
    public Seat nextRoller() {
        return success() ? roller : roller.other();
    }

    @Override
    public Round round() {
        return new Round(
                number,
                Outcome.wonBy(favoured()),
                after(),
                List.of(
                        Fact.of(roller),
                        Fact.of(stake.type()),
                        Fact.of(die),
                        Fact.of(stake.points()),
                        Fact.of(change())));
    }
}
