package parlour.games.pong.engine;

/**
 * The numbers that give a mode its feel. They are stored with each match, so retuning never harms an old one. Sizes
 * are in thousandths of a court unit, and speeds in those for each tick.
 *
 * @param batWidth across the tunnel, in 3D
 * @param sideSpeed a bat's limit sideways: across the tunnel, or along the court if it is free
 * @param speedUp added to the ball's pace by each return
 * @param edgeSlope thousandths by which a return off the bat's very end slopes
 * @param spin thousandths of the bat's speed that go into curving the ball at each tick
 */
public record Tuning(
        int batThickness,
        int batHeight,
        int batWidth,
        int batSpeed,
        int sideSpeed,
        int ballRadius,
        int serveSpeed,
        int speedUp,
        int topSpeed,
        int edgeSlope,
        int spin,
        int serveTicks) {
    static final Tuning CLASSIC = new Tuning(2_000, 40_000, 40_000, 1_000, 0, 3_000, 2_000, 0, 2_000, 0, 0, 0);

    /** A free bat is slower along the court than the slowest ball, so it can never overtake its own return. */
    static final Tuning ARCADE =
            new Tuning(10_000, 72_000, 72_000, 5_000, 2_500, 6_000, 4_400, 300, 11_000, 1_000, 10, 90);

    static final Tuning TUNNEL =
            new Tuning(4_000, 110_000, 144_000, 5_000, 5_000, 16_000, 3_600, 250, 9_000, 600, 12, 90);

    static final Tuning SURVIVAL =
            new Tuning(10_000, 72_000, 72_000, 5_000, 0, 6_000, 5_000, 260, 24_000, 1_000, 10, 90);

    /** The bounds keep a stored or imported match from overflowing or standing still. */
    public Tuning {
        require(2_000, 20_000, batThickness, ballRadius);
        require(10_000, 200_000, batHeight, batWidth);
        require(0, 50_000, batSpeed, sideSpeed, speedUp);
        require(1_000, 1_000_000, serveSpeed, topSpeed);
        require(0, 1_300, edgeSlope, spin, serveTicks);
    }

    private static void require(int least, int most, int... values) {
        for (int value : values) {
            if (value < least || value > most) {
                throw new IllegalArgumentException(value + " is outside " + least + " to " + most);
            }
        }
    }
}
