package parlour.audio;

/** The looping tunes. */
public enum Tune {
    /** Driving synthwave. */
    NEON,
    /** Slow and spacious. */
    DEEP;

    Arrangement arrangement() {
        return switch (this) {
            case NEON -> NeonTune.ARRANGEMENT;
            case DEEP -> DeepTune.ARRANGEMENT;
        };
    }
}
