package parlour.presets;

import parlour.core.Player;

/**
 * A character on the ladder. The game's bundle has their lines under {@code rival.NAME}, and its {@code ui/faces} their
 * portrait.
 *
 * @param rung counted from 1, across all the games
 * @param length of a match against them, in the game's own terms
 */
public record Rival(int rung, String game, Player player, int length) {
    public String name() {
        return player.name();
    }
}
