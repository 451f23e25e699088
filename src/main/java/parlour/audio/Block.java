package parlour.audio;

import java.util.Arrays;

/** Eight milliseconds of stereo samples, the unit in which everything is mixed. Full scale is 1. */
final class Block {
    static final int RATE = 48_000;
    static final int FRAMES = 384;
    static final int BYTES = FRAMES * 2 * Short.BYTES;
    static final long NANOS = FRAMES * 1_000_000_000L / RATE;

    final double[] left = new double[FRAMES];
    final double[] right = new double[FRAMES];

    static int frames(double millis) {
        return (int) Math.round(millis * RATE / 1000);
    }

    void clear() {
        Arrays.fill(left, 0);
        Arrays.fill(right, 0);
    }

    /** Adds another block at a gain that slides, because a jump in gain is heard as a click. */
    void add(Block other, double fromGain, double toGain) {
        double slope = (toGain - fromGain) / FRAMES;
        for (int i = 0; i < FRAMES; i++) {
            double gain = fromGain + slope * (i + 1);
            left[i] += other.left[i] * gain;
            right[i] += other.right[i] * gain;
        }
    }

    /** Writes signed 16-bit little-endian frames. */
    void encode(byte[] pcm) {
        for (int i = 0; i < FRAMES; i++) {
            encode(left[i], pcm, 4 * i);
            encode(right[i], pcm, 4 * i + 2);
        }
    }

    private static void encode(double sample, byte[] pcm, int at) {
        int value = (int) (sample * Short.MAX_VALUE);
        pcm[at] = (byte) value;
        pcm[at + 1] = (byte) (value >> 8);
    }
}
