package parlour.games.texty.ui;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.BRUSH;
import static parlour.audio.Timbre.CLICK;
import static parlour.audio.Timbre.FLUTE;
import static parlour.audio.Timbre.KNOCK;
import static parlour.audio.Timbre.MALLET;
import static parlour.audio.Timbre.PLUCK;
import static parlour.audio.Timbre.THUD;

import parlour.audio.Effect;

/** The effects of Texty. */
final class TextySounds {
    static final Effect NONE = Effect.of(CLICK, 0.1, 1, ".");
    static final Effect GATHER = Effect.of(PLUCK, 0.12, 55, "A3 E4 A4 C5 E5 A5");

    /** The latch, a creak, and two steps. */
    static final Effect DOOR = Effect.of(CLICK, 0.3, 30, "C6 G5")
            .with(60, Effect.of(KNOCK, 0.14, 22, "D3 D3 E3 F3 G3 A3 A3 B3"))
            .with(300, Effect.of(THUD, 0.22, 130, "D2 C2"));

    static final Effect HIT = Effect.of(BRUSH, 0.25, 50, "A6").with(40, Effect.of(THUD, 0.35, 110, "D3"));
    static final Effect CLANG = Effect.of(MALLET, 0.16, 90, "F#6+C7").with(Effect.of(CLICK, 0.3, 20, "A7"));
    static final Effect HURT = Effect.of(THUD, 0.35, 140, "G2").with(Effect.of(BRUSH, 0.2, 80, "C4"));
    static final Effect CRUSHED = Effect.of(THUD, 0.4, 110, "E2 C2").with(Effect.of(BRUSH, 0.25, 90, "G3 C3"));
    static final Effect GROWL = Effect.of(PLUCK, 0.16, 55, "A2 Bb2 B2 C3 C#3");
    static final Effect FALL = Effect.of(PLUCK, 0.14, 60, "E4 C4 A3 E3").with(260, Effect.of(THUD, 0.35, 160, "A1"));
    static final Effect SOLVED = Effect.of(BELL, 0.2, 80, "D5 F#5 A5 D6");
    static final Effect UNLOCKED = Effect.of(CLICK, 0.35, 60, "E6 . A6").with(190, Effect.of(KNOCK, 0.35, 60, "A3 D3"));
    static final Effect MOCKED = Effect.of(PLUCK, 0.14, 95, "G4 E4 G4 E4");
    static final Effect GAINED = Effect.of(BELL, 0.18, 70, "B5 E6");
    static final Effect HEALED = Effect.of(FLUTE, 0.22, 70, "C5 E5 G5");

    static final Effect DAYLIGHT = Effect.of(FLUTE, 0.2, 150, "D4 F#4 A4 D5 - F#5 A4+D5+A5 - - -");

    private TextySounds() {}
}
