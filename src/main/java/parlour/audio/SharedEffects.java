package parlour.audio;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.FLUTE;
import static parlour.audio.Timbre.MALLET;
import static parlour.audio.Timbre.PLUCK;

/** The effects that every game shares. */
public final class SharedEffects {
    public static final Effect COUNT = Effect.of(MALLET, 0.4, 100, "A4");
    public static final Effect GO = Effect.of(BELL, 0.25, 160, "A5+E5").with(Effect.of(PLUCK, 0.15, 100, "A4"));

    public static final Effect WIN = Effect.of(BELL, 0.18, 105, "G4 C5 E5 G5 . E5 G5+C6 - - -")
            .with(Effect.of(FLUTE, 0.11, 105, "C3+E4 - - G3+D4 - - C3+G3+E4 - - -"));
    public static final Effect LOSE = Effect.of(BELL, 0.22, 190, "E5 C5 B4 A4 - -")
            .with(Effect.of(FLUTE, 0.11, 190, "F3+A3 - E3+G#3 A2+E3+C4 - -"));
    public static final Effect DRAW =
            Effect.of(BELL, 0.22, 150, "D5 G5 D5 - -").with(Effect.of(FLUTE, 0.11, 150, "G3+C4 - G3+D4 - -"));

    /** Shows how loud the effects are. */
    public static final Effect SAMPLE = Effect.of(MALLET, 0.4, 60, "E5");

    private SharedEffects() {}
}
