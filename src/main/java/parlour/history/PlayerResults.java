package parlour.history;

import parlour.core.Player;

/**
 * How someone has fared in finished matches.
 *
 * @param player the player, or in a list of opponents, whom these matches were against
 * @param streak wins in a row up to now; losses in a row count below zero, and a draw ends both
 */
public record PlayerResults(Player player, int won, int lost, int drawn, int streak, int bestStreak) {
    public static PlayerResults fresh(Player player) {
        return new PlayerResults(player, 0, 0, 0, 0, 0);
    }

    public String name() {
        return player.name();
    }

    public int played() {
        return won + lost + drawn;
    }

    /** From 0 to 1. */
    public double share() {
        return played() == 0 ? 0 : (double) won / played();
    }

    /** After one more match: 1 for a win, -1 for a loss, 0 for a draw. */
    PlayerResults after(int sign) {
        int run = Integer.signum(streak) == sign ? streak + sign : sign;
        return new PlayerResults(
                player,
                won + (sign > 0 ? 1 : 0),
                lost + (sign < 0 ? 1 : 0),
                drawn + (sign == 0 ? 1 : 0),
                run,
                Math.max(bestStreak, run));
    }
}
