package parlour.games.dice.ui;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.CLICK;
import static parlour.audio.Timbre.KNOCK;
import static parlour.audio.Timbre.MALLET;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.audio.SharedEffects;
import parlour.games.dice.engine.PushRound;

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

    /** Coins into a purse. */
    static final Effect BANKED =
            Effect.of(BELL, 0.16, 45, "E6 B6 G6 E7").with(Effect.of(CLICK, 0.2, 45, "A7 A7 A7 A7"));

    /** Coins off the table. */
    static final Effect SPILLED =
            Effect.of(MALLET, 0.3, 90, "G4 E4 C4 G3 -").with(60, Effect.of(CLICK, 0.2, 70, "E7 . C7 A6 . F6"));

    static final Effect FANFARE =
            SharedEffects.WIN.with(Effect.of(CLICK, 0.14, 52, "E7 A6 D7 . C7 G6 E7 . D7 A6 . C7"));

    /** By the size of the pot, so that the risk is heard to rise. */
    private static final List<Effect> RAISES = Stream.of("C5 E5", "D5 G5", "E5 A5", "G5 C6", "A5 D6", "C6 E6")
            .map(notes -> Effect.of(BELL, 0.24, 85, notes))
            .toList();

    private DiceSounds() {}

    /** None for the winning roll, which has the match's own jingle. */
    static Optional<Effect> of(PushRound round) {
        return switch (round.result()) {
            case RAISED -> Optional.of(RAISES.get(Math.min(RAISES.size() - 1, round.pot() / 150)));
            case LOST -> Optional.of(round.pot() == 0 ? LOST : SPILLED);
            case BANKED -> Optional.of(BANKED);
            case WON -> Optional.empty();
        };
    }

    private static Effect bounce(double level, String note) {
        return Effect.of(KNOCK, level, 20, note).with(Effect.of(CLICK, level * 1.4, 15, "D7"));
    }
}
