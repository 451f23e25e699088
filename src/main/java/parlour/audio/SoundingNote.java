package parlour.audio;

import parlour.core.Rng;

/** A note while it sounds. */
final class SoundingNote {
    /** The envelope is worked out this many frames apart and joined by straight lines, which is far cheaper. */
    private static final int STRIDE = 48;

    /** A note that swells and fades this slowly needs only one stride a block. */
    private static final double SLOW_MILLIS = 100;

    private static final double CYCLE = 0x1p32;
    private static final double NOISE_DAMPING = 0.7;
    private static final double HIGHEST_NOISE_STEP = 1 / 6.0;

    private final Note note;
    private final Timbre timbre;
    private final Wavetable table;
    private final Rng noise;
    private final double leftGain;
    private final double rightGain;
    private final int end;
    private final int stride;

    private int age;
    private double level;
    private int phase;
    private double low;
    private double band;

    /** The note's start counts from the next block. */
    SoundingNote(Note note, double pan) {
        this.note = note;
        timbre = note.timbre();
        table = Wavetable.of(timbre.wave(), note.hertz());
        noise = new Rng((long) note.hertz());
        // Equal power, so that a sound is as loud at the side as in the middle.
        leftGain = note.level() * Math.cos((pan + 1) * Math.PI / 4);
        rightGain = note.level() * Math.sin((pan + 1) * Math.PI / 4);
        end = note.length() + Block.frames(timbre.release());
        stride = Math.min(timbre.attack(), timbre.release()) >= SLOW_MILLIS ? Block.FRAMES : STRIDE;
        age = -note.start();
    }

    boolean finished() {
        return age >= end;
    }

    void addTo(Block block) {
        int at = Math.min(Block.FRAMES, Math.max(0, -age));
        age += at;
        while (at < Block.FRAMES && !finished()) {
            int frames = Math.min(stride, Math.min(Block.FRAMES - at, end - age));
            age += frames;
            addStride(block, at, at + frames);
            at += frames;
        }
    }

    private void addStride(Block block, int from, int to) {
        double millis = age * 1000.0 / Block.RATE;
        double fresh = Math.exp(-millis / timbre.decay());
        double body = timbre.sustain() + (1 - timbre.sustain()) * fresh;
        double release = Math.min(1, (double) (end - age) / Math.max(1, end - note.length()));
        double target = Math.min(1, millis / timbre.attack()) * body * release * release;
        double slope = (target - level) / (to - from);
        double bend = timbre.bend() == 0 ? 1 : Math.pow(2, timbre.bend() * fresh * fresh / 12);
        double step = note.hertz() * bend / Block.RATE;
        if (timbre.wave() == Wave.NOISE) {
            addNoise(block, from, to, slope, step);
        } else {
            addTone(block, from, to, slope, (int) (step * CYCLE), (float) body);
        }
        level = target;
    }

    /** Nearly all the mixing time is spent here, so the loop keeps its state in locals. */
    private void addTone(Block block, int from, int to, double slope, int step, float brightness) {
        double gain = level;
        int at = phase;
        for (int i = from; i < to; i++) {
            gain += slope;
            at += step;
            double sample = gain * table.at(at, brightness);
            block.left[i] += sample * leftGain;
            block.right[i] += sample * rightGain;
        }
        phase = at;
    }

    /** White noise through a state-variable band-pass filter, which is stable only well below the sample rate. */
    private void addNoise(Block block, int from, int to, double slope, double step) {
        double tuning = 2 * Math.PI * Math.min(step, HIGHEST_NOISE_STEP);
        for (int i = from; i < to; i++) {
            double white = (double) noise.nextLong() / Long.MAX_VALUE;
            low += tuning * band;
            band += tuning * (white - low - NOISE_DAMPING * band);
            level += slope;
            block.left[i] += level * band * leftGain;
            block.right[i] += level * band * rightGain;
        }
    }
}
