package parlour.core;

/** Both players' totals. */
public record Score(int one, int two) {
    public static final Score NIL = new Score(0, 0);

    public int of(Seat seat) {
        return seat.pick(one, two);
    }

    public Score plus(Seat seat, int points) {
        return seat == Seat.ONE ? new Score(one + points, two) : new Score(one, two + points);
    }

    /** The outcome if play stopped here. */
    public Outcome leader() {
        return one == two ? Outcome.DRAW : Outcome.wonBy(one > two ? Seat.ONE : Seat.TWO);
    }

    public int highest() {
        return Math.max(one, two);
    }

    /** How far the first player is ahead; negative when behind. */
    public int lead() {
        return one - two;
    }
}
