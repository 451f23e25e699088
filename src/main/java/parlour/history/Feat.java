package parlour.history;

/** Something in one game for which there is a record. */
public sealed interface Feat {
    String game();

    /** What every game's finished matches are measured by. */
    enum Measure {
        SCORE,
        MARGIN,
        LENGTH
    }

    /** The greatest measure of any finished match. */
    record OfMatch(String game, Measure measure) implements Feat {}

    /** The greatest amount in any round, of the detail at this place in the game's list. */
    record OfRound(String game, int index) implements Feat {}
}
