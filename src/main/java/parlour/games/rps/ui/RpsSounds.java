package parlour.games.rps.ui;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.BRUSH;
import static parlour.audio.Timbre.MALLET;
import static parlour.audio.Timbre.THUD;

import parlour.audio.Effect;
import parlour.games.rps.engine.ExchangeResult;

/** The effects of Scissor Stone Cloth. */
final class RpsSounds {
    static final Effect SHAKE = Effect.of(THUD, 0.3, 75, "C3 . D3").with(Effect.of(BRUSH, 0.2, 50, "G5 . . A5"));
    static final Effect WON = Effect.of(BELL, 0.27, 90, "G5 C6");
    static final Effect LOST = Effect.of(MALLET, 0.35, 120, "F4 D4 -");
    static final Effect DRAWN = Effect.of(MALLET, 0.3, 110, "G4 G4");

    /** The same for every throw, so that it gives nothing away. */
    static final Effect LAID = Effect.of(BRUSH, 0.2, 50, "G5");

    static final Effect NAMED = Effect.of(BELL, 0.24, 70, "C5 E5 G5 C6 E6");

    /** Three beats of the fist, and the hand opens. */
    static final Effect FANFARE =
            Effect.of(THUD, 0.3, 130, "C3 C3 C3").with(390, Effect.of(BELL, 0.2, 110, "G5+C6 E6 G5+C6+E6 - -"));

    private RpsSounds() {}

    static Effect of(ExchangeResult result) {
        return switch (result) {
            case HUMAN_WIN -> WON;
            case COMPUTER_WIN -> LOST;
            case DRAW -> DRAWN;
        };
    }
}
