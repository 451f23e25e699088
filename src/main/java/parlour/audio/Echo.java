package parlour.audio;

/** Repeats that cross from side to side. They keep only the middle of the range, so bass and drums stay crisp. */
final class Echo {
    private static final double LOW_CUT = 2 * Math.PI * 450 / Block.RATE;
    private static final double HIGH_CUT = 2 * Math.PI * 2000 / Block.RATE;

    private final double[] left;
    private final double[] right;
    private final double strength;
    private int at;
    private double lows;
    private double middle;

    Echo(int delayFrames, double strength) {
        left = new double[delayFrames];
        right = new double[delayFrames];
        this.strength = strength;
    }

    void apply(Block block) {
        for (int i = 0; i < Block.FRAMES; i++) {
            double dry = (block.left[i] + block.right[i]) / 2;
            lows += LOW_CUT * (dry - lows);
            middle += HIGH_CUT * (dry - lows + right[at] - middle);
            block.left[i] += left[at];
            block.right[i] += right[at];
            right[at] = left[at] * strength;
            left[at] = middle * strength;
            at = at + 1 == left.length ? 0 : at + 1;
        }
    }
}
