package parlour.games.pong.engine;

/** The speed that a player wants for their bat during one tick. Positive is right and down. */
public record Steer(int x, int y) {
    public static final Steer STILL = new Steer(0, 0);
}
