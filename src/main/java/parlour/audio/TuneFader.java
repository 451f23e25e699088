package parlour.audio;

import org.jspecify.annotations.Nullable;

/** Holds one tune and its place, and fades it in and out. */
final class TuneFader {
    static final int FADE_BLOCKS = 12;

    private final Block block = new Block();
    private @Nullable Tune loaded;
    private @Nullable TunePlayer performance;
    private int fade;
    private double gain;

    boolean sounding() {
        return gain > 0;
    }

    /** Adds the next block on the way to playing the wanted tune, or none. A volume of 0 takes effect in this block. */
    void addTo(Block mix, @Nullable Tune wanted, double volume) {
        if (wanted != null && wanted != loaded && !sounding() && volume > 0) {
            loaded = wanted;
            performance = new TunePlayer(wanted.arrangement());
            fade = FADE_BLOCKS;
        }
        if (wanted == loaded) {
            fade = Math.min(FADE_BLOCKS, fade + 1);
        } else {
            fade = sounding() ? fade - 1 : 0;
        }
        double target = volume * fade / FADE_BLOCKS;
        if (performance != null && (sounding() || target > 0)) {
            performance.render(block);
            mix.add(block, gain, target);
            gain = target;
        }
    }

    /** Stops with no fade, for when nobody can hear one. */
    void cut() {
        gain = 0;
        fade = 0;
    }
}
