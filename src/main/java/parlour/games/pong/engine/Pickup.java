package parlour.games.pong.engine;

/** A power-up that lies in the court until the given tick. */
public record Pickup(PowerUp powerUp, int x, int y, long until) {
    public static final int RADIUS = 22 * Field.UNIT;

    boolean touches(Ball ball) {
        int dx = ball.at(Dim.X) - x;
        int dy = ball.at(Dim.Y) - y;
        int reach = RADIUS + ball.half(Dim.X);
        return (long) dx * dx + (long) dy * dy <= (long) reach * reach;
    }
}
