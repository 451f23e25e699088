package parlour.night;

import org.jspecify.annotations.Nullable;

/**
 * One side of a fixture: an entrant, or whoever wins another fixture.
 *
 * @param entrant their place in the night's list, from 0; null for the winner of a fixture
 * @param winnerOf that fixture's number, or 0
 */
public record Slot(@Nullable Integer entrant, int winnerOf) {
    static Slot of(int entrant) {
        return new Slot(entrant, 0);
    }

    static Slot winnerOf(Fixture fixture) {
        return new Slot(null, fixture.number());
    }
}
