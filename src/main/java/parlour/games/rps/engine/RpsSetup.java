package parlour.games.rps.engine;

import parlour.core.Count;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;

/**
 * Who plays whom, and until when.
 *
 * @param firstTo the rounds that win the match, or {@link #ENDLESS}
 */
public record RpsSetup(String player, Rival opponent, int firstTo) {
    public static final int ENDLESS = 0;

    public RpsSetup {
        player = new Lineup(Player.person(player), opponent.player()).name(Seat.ONE);
        if (firstTo != ENDLESS) {
            Count.TARGET.checked(firstTo);
        }
    }

    public Lineup lineup() {
        return new Lineup(Player.person(player), opponent.player());
    }
}
