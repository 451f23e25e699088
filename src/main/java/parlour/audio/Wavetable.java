package parlour.audio;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One cycle of a wave, computed once. The fundamental is kept apart so that the overtones can fade sooner. */
final class Wavetable {
    /** Fine enough to read without interpolating. */
    private static final int BITS = 11;

    private static final int SIZE = 1 << BITS;
    private static final int MOST_HARMONICS = 24;
    private static final double HIGHEST_HERTZ = 7000;
    private static final float[] SINE = sine();
    private static final Map<Wave, Map<Integer, Wavetable>> MADE = new ConcurrentHashMap<>();

    private final float[] overtones = new float[SIZE];

    private Wavetable(Wave wave, int harmonics) {
        for (int harmonic = 2; harmonic <= harmonics; harmonic++) {
            // Tapering the series takes the edge off the sound.
            double strength = wave.strength(harmonic) * Math.cos(Math.PI / 2 * (harmonic - 1) / harmonics);
            if (strength != 0) {
                add(harmonic, (float) strength);
            }
        }
        // The second half mirrors the first. A table is made while sound waits, so the saving counts.
        for (int i = 1; i < SIZE / 2; i++) {
            overtones[SIZE - i] = -overtones[i];
        }
    }

    /** The table with as many harmonics as suit the pitch. */
    static Wavetable of(Wave wave, double hertz) {
        return MADE.computeIfAbsent(wave, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(
                        (int) Math.min(MOST_HARMONICS, HIGHEST_HERTZ / hertz),
                        harmonics -> new Wavetable(wave, harmonics));
    }

    /** The sample at a phase, with the overtones scaled by the brightness. One cycle is the whole range of an int. */
    float at(int phase, float brightness) {
        int i = phase >>> (Integer.SIZE - BITS);
        return SINE[i] + brightness * overtones[i];
    }

    private void add(int harmonic, float strength) {
        for (int i = 1; i < SIZE / 2; i++) {
            overtones[i] += strength * SINE[(i * harmonic) & (SIZE - 1)];
        }
    }

    private static float[] sine() {
        float[] table = new float[SIZE];
        for (int i = 0; i < SIZE; i++) {
            table[i] = (float) Math.sin(2 * Math.PI * i / SIZE);
        }
        return table;
    }
}
