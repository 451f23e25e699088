package parlour.games.texty.picture;

/**
 * How a sprite stands. Flinching and falling are worked out from its idle frames, so a pack draws only those.
 *
 * @param shift columns to the right
 * @param flash how far its colours have turned white, from 0 to 1
 * @param fallen how far it has crumpled, from 0 to 1
 */
public record Pose(int shift, double flash, double fallen) {
    public static final Pose IDLE = new Pose(0, 0, 0);
}
