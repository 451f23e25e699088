package parlour.night;

import java.util.List;

/**
 * A meeting that a night's schedule calls for. It may take several matches to settle.
 *
 * @param number counted from 1. It stays the same if the order changes.
 * @param game its place in the night's list, from 0
 * @param slots two, or one for a league's run of a game that is played alone
 */
public record Fixture(int number, int round, int game, List<Slot> slots) {
    public Fixture {
        slots = List.copyOf(slots);
    }

    Fixture replacing(Slot old, Slot other) {
        return new Fixture(
                number,
                round,
                game,
                slots.stream().map(slot -> slot.equals(old) ? other : slot).toList());
    }
}
