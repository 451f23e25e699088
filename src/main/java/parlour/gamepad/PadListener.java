package parlour.gamepad;

/** Hears what gamepads do. */
public interface PadListener {
    void pluggedIn(Pad pad);

    /** {@code amount} is 1 for a press and 0 for letting go. A stick gives anything between. */
    void changed(Pad pad, PadControl control, double amount);

    void unplugged(Pad pad);
}
