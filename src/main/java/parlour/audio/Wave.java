package parlour.audio;

/** The raw material of a {@link Timbre}. Pitched waves are sums of harmonics, so none of them aliases. */
public enum Wave {
    SINE,
    TRIANGLE,
    SQUARE,
    SAW,
    /** A few high partials over a strong fundamental. */
    GLASS,
    /** A band of noise around the note's pitch. */
    NOISE;

    /** The level of a harmonic above the first, whose own level is 1. */
    double strength(int harmonic) {
        boolean odd = harmonic % 2 == 1;
        return switch (this) {
            case SINE, NOISE -> 0;
            case TRIANGLE -> odd ? (harmonic % 4 == 1 ? 1.0 : -1.0) / (harmonic * harmonic) : 0;
            case SQUARE -> odd ? 1.0 / harmonic : 0;
            case SAW -> 1.0 / harmonic;
            case GLASS -> Integer.bitCount(harmonic) == 1 ? 0.8 / harmonic : 0;
        };
    }
}
