package parlour.games.dice.ui;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.CLICK;
import static parlour.audio.Timbre.KNOCK;
import static parlour.audio.Timbre.MALLET;

import parlour.audio.Effect;

/** The effects of Dice. */
final class DiceSounds {
    /** A rattle, then the bounces that {@link Tumble} draws, then the die rocking to rest. */
    static final Effect TUMBLE = Effect.of(CLICK, 0.35, 28, "E7 A6 . D7")
            .with(120, bounce(0.4, "G5"))
            .with(185, Effect.of(CLICK, 0.25, 45, "C7 . G6"))
            .with(360, bounce(0.28, "A5"))
            .with(450, bounce(0.17, "F5"))
            .with(495, bounce(0.11, "B5"))
            .with(520, bounce(0.07, "G5"));

    static final Effect WON = Effect.of(BELL, 0.25, 85, "E5 G5 C6");
    static final Effect LOST = Effect.of(MALLET, 0.35, 130, "E4 C4 -");

    private DiceSounds() {}

    private static Effect bounce(double level, String note) {
        return Effect.of(KNOCK, level, 20, note).with(Effect.of(CLICK, level * 1.4, 15, "D7"));
    }
}
