package parlour.audio;

import java.util.List;

/**
 * A tune written out, in four beats to the bar.
 *
 * @param echo how much of the sound returns three quarters of a beat later, from 0 to under 1
 */
record Arrangement(int beatsPerMinute, int bars, double echo, List<Part> parts) {
    int barFrames() {
        return 4 * 60 * Block.RATE / beatsPerMinute;
    }
}
