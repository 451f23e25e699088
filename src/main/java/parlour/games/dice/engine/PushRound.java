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
 * One roll or one bank, and the rule that scores it.
 *
 * @param dice the two faces, or none for a bank
 */
public record PushRound(int number, PushPosition before, List<Integer> dice) implements Event.RoundEnded {
    public static final List<Detail> DETAILS = List.of(
            new Detail("roller", Detail.Kind.SEAT),
            new Detail("result", Detail.Kind.WORD),
            new Detail("first_die", Detail.Kind.AMOUNT),
            new Detail("second_die", Detail.Kind.AMOUNT),
            new Detail("stake", Detail.Kind.AMOUNT),
            new Detail("pot", Detail.Kind.AMOUNT));

    /** What became of the pot. */
    public enum Result {
        RAISED,
        LOST,
        BANKED,
        WON
    }

    /** Player 1 owns the odd faces and Player 2 the even. */
    public static Seat ownerOf(int face) {
        return face % 2 == 1 ? Seat.ONE : Seat.TWO;
    }

    public Seat mover() {
        return before.mover();
    }

    public PushMove move() {
        return dice.isEmpty() ? PushMove.BANK : PushMove.ROLL;
    }

    /** What the dice add to the pot. */
    public int gain() {
        return before.stake().points()
                * (int) dice.stream().filter(face -> ownerOf(face) == mover()).count();
    }

    /** The pot that was raised to, lost, banked or won with. */
    public int pot() {
        return before.pot() + gain();
    }

    public Result result() {
        if (dice.isEmpty()) {
            return Result.BANKED;
        }
        return gain() == 0 ? Result.LOST : pot() >= before.needs(mover()) ? Result.WON : Result.RAISED;
    }

    public Score after() {
        return result() == Result.BANKED || result() == Result.WON
                ? before.score().plus(mover(), pot())
                : before.score();
    }

    @Override
    public Round round() {
        List<Integer> faces = dice.isEmpty() ? List.of(0, 0) : dice;
        return new Round(
                number,
                Outcome.wonBy(result() == Result.LOST ? mover().other() : mover()),
                after(),
                List.of(
                        Fact.of(mover()),
                        Fact.of(result()),
                        Fact.of(faces.get(0)),
                        Fact.of(faces.get(1)),
                        Fact.of(before.stake().points()),
                        Fact.of(pot())));
    }
}
