package parlour.gamepad;

import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.sdl.SDLGamepad;

/** One gamepad that SDL has opened, and how its controls last stood. */
final class PadReader {
    /** A stick at rest is seldom quite in the middle. */
    private static final double DEAD_ZONE = 0.2;

    /** Nor does it hold quite still, so smaller changes are passed over. */
    private static final int STEPS = 20;

    private final long handle;
    private final Pad pad;
    private final Map<PadControl, Double> amounts = new EnumMap<>(PadControl.class);

    PadReader(int id, long handle) {
        this.handle = handle;
        pad = new Pad(
                id,
                Map.of(
                        PadControl.SOUTH, label(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, "A"),
                        PadControl.EAST, label(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, "B"),
                        PadControl.WEST, label(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, "X"),
                        PadControl.NORTH, label(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, "Y")));
    }

    Pad pad() {
        return pad;
    }

    boolean pluggedIn() {
        return SDLGamepad.SDL_GamepadConnected(handle);
    }

    /** The controls that have moved since the last call, and to what. */
    Map<PadControl, Double> changes() {
        Map<PadControl, Double> changes = new EnumMap<>(PadControl.class);
        for (PadControl control : PadControl.values()) {
            double amount = read(control);
            if (amount != amounts.getOrDefault(control, 0.0)) {
                changes.put(control, amount);
            }
        }
        amounts.putAll(changes);
        return changes;
    }

    void close() {
        SDLGamepad.SDL_CloseGamepad(handle);
    }

    private double read(PadControl control) {
        return switch (control) {
            case SOUTH -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
            case EAST -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST);
            case WEST -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST);
            case NORTH -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH);
            case LEFT_SHOULDER -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
            case RIGHT_SHOULDER -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
            case SELECT -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK);
            case START -> button(SDLGamepad.SDL_GAMEPAD_BUTTON_START);

            case UP ->
                Math.max(button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP), axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -1));
            case DOWN ->
                Math.max(button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN), axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 1));
            case LEFT ->
                Math.max(button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT), axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, -1));
            case RIGHT ->
                Math.max(button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT), axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 1));
        };
    }

    private double button(int button) {
        return SDLGamepad.SDL_GetGamepadButton(handle, button) ? 1 : 0;
    }

    private double axis(int axis, int direction) {
        double tilt = direction * SDLGamepad.SDL_GetGamepadAxis(handle, axis) / (double) Short.MAX_VALUE;
        return Math.rint(STEPS * Math.max(0, tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / STEPS;
    }

    private String label(int button, String usual) {
        return switch (SDLGamepad.SDL_GetGamepadButtonLabel(handle, button)) {
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_A -> "A";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_B -> "B";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_X -> "X";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_Y -> "Y";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CROSS -> "Cross";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_CIRCLE -> "Circle";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_SQUARE -> "Square";
            case SDLGamepad.SDL_GAMEPAD_BUTTON_LABEL_TRIANGLE -> "Triangle";
            default -> usual;
        };
    }
}
