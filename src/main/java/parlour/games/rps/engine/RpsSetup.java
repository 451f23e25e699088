package parlour.games.rps.engine;

import org.jspecify.annotations.Nullable;
import parlour.core.Count;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;

/**
 * Who plays whom, and until when.
 *
 * @param firstTo the rounds that win the match, or {@link #ENDLESS}
 * @param habit Creature's, and no one else's. It is stored so that the match reveals the same one in every version.
 */
public record RpsSetup(
        String player,
        Rival opponent,
        int firstTo,
        @Nullable Habit habit) {
    public static final int ENDLESS = 0;

    public RpsSetup {
        player = new Lineup(Player.person(player), opponent.player()).name(Seat.ONE);
        if (firstTo != ENDLESS) {
            Count.TARGET.checked(firstTo);
        }
        if ((opponent == Rival.CREATURE) != (habit != null)) {
            throw new IllegalArgumentException("Creature has a habit, and no other opponent does");
        }
    }

    /** For an opponent that hides nothing. */
    public RpsSetup(String player, Rival opponent, int firstTo) {
        this(player, opponent, firstTo, null);
    }

    /** For any opponent: the seed draws Creature's habit. */
    public static RpsSetup of(String player, Rival opponent, int firstTo, long seed) {
        return new RpsSetup(
                player,
                opponent,
                firstTo,
                opponent == Rival.CREATURE ? Habit.drawnFrom(seed).get() : null);
    }

    public Lineup lineup() {
        return new Lineup(Player.person(player), opponent.player());
    }
}
