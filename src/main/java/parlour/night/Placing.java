package parlour.night;

/**
 * One entrant's line in a night's table.
 *
 * @param place counted from 1, and shared by those whom nothing separates
 */
public record Placing(int place, int entrant, int won, int drawn, int lost) {
    public int points() {
        return 2 * won + drawn;
    }
}
