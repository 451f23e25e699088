package parlour.core;

/** One kind of fact that a game records about each round, such as the die's face. */
public record Detail(String name, Kind kind) {
    /** How many details a round has room for. */
    public static final int MOST = 8;

    /** Whether a stored fact can be read as this detail, which after damage it may not be. */
    public boolean fits(Fact fact) {
        return switch (kind) {
            case AMOUNT -> fact instanceof Fact.Amount;
            case WORD, OPPONENT -> fact instanceof Fact.Word;
            case SEAT -> fact.equals(Fact.of(Seat.ONE)) || fact.equals(Fact.of(Seat.TWO));
        };
    }

    /** How a fact is to be read. */
    public enum Kind {
        /** A whole number. */
        AMOUNT,
        /** The name of one of the game's constants, which its resource bundle puts into words. */
        WORD,
        /** The name of a {@link Seat}, shown as the player who sat there. */
        SEAT,
        /** The name of whoever the second seat was in this round, where that changes from round to round. */
        OPPONENT
    }
}
