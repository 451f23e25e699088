package parlour.games.pong.engine;

/**
 * The speed that a player wants for their bat during one tick.
 *
 * @param x along the mode's {@link Mode#sideways()}
 * @param y downward
 */
public record Steer(int x, int y) {
    public static final Steer STILL = new Steer(0, 0);
}
