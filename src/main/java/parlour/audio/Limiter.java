package parlour.audio;

/** Turns a loud passage down as a whole, so that its waves keep their shape. It looks ahead only within the block. */
final class Limiter {
    static final double CEILING = 0.9;

    private static final double RECOVERY_PER_BLOCK = 1.03;

    private double gain = 1;

    void apply(Block block) {
        double target = Math.min(1, gain * RECOVERY_PER_BLOCK);
        double slope = (target - gain) / Block.FRAMES;
        for (int i = 0; i < Block.FRAMES; i++) {
            double peak = Math.max(Math.abs(block.left[i]), Math.abs(block.right[i]));
            if (peak > CEILING) {
                target = Math.min(target, CEILING / peak);
                slope = Math.min(slope, (CEILING / peak - gain) / (i + 1));
            }
        }
        for (int i = 0; i < Block.FRAMES; i++) {
            // A falling gain stops at the target; a rising one is held back by its slope.
            gain = slope < 0 ? Math.max(target, gain + slope) : gain + slope;
            block.left[i] *= gain;
            block.right[i] *= gain;
        }
    }

    /** Forgets a loud passage, once silence has followed it. */
    void reset() {
        gain = 1;
    }
}
