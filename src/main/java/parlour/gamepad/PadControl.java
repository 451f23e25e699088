package parlour.gamepad;

/** A button of a gamepad, by its place, or a direction of its left stick and its D-pad. */
public enum PadControl {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    SELECT,
    START,
    UP,
    DOWN,
    LEFT,
    RIGHT;

    public boolean isDirection() {
        return this == UP || this == DOWN || this == LEFT || this == RIGHT;
    }
}
