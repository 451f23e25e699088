package parlour.gamepad;

import java.util.Map;

/**
 * A gamepad that is plugged in.
 *
 * @param id is never used again after it is unplugged
 * @param faces what is printed on the four buttons under the right thumb
 */
public record Pad(int id, Map<PadControl, String> faces) {
    public String legendOf(PadControl control) {
        boolean playStation = faces.containsValue("Cross");
        return switch (control) {
            case SOUTH, EAST, WEST, NORTH -> faces.getOrDefault(control, "");
            case LEFT_SHOULDER -> playStation ? "L1" : "LB";
            case RIGHT_SHOULDER -> playStation ? "R1" : "RB";
            case SELECT -> playStation ? "Share" : "Select";
            case START -> playStation ? "Options" : "Start";
            case UP, DOWN, LEFT, RIGHT -> "Stick";
        };
    }
}
