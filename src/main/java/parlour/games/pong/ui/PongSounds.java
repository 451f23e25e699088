package parlour.games.pong.ui;

import static parlour.audio.Timbre.BELL;
import static parlour.audio.Timbre.BLEEP;
import static parlour.audio.Timbre.BRUSH;
import static parlour.audio.Timbre.CLICK;
import static parlour.audio.Timbre.KNOCK;
import static parlour.audio.Timbre.MALLET;
import static parlour.audio.Timbre.PLUCK;
import static parlour.audio.Timbre.THUD;

import java.util.List;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.audio.Timbre;
import parlour.audio.Wave;

/** Pong's effects. Outside Classic they keep to the A minor pentatonic scale, which suits both tunes. */
final class PongSounds {
    static final Effect BOUNCE = Effect.of(KNOCK, 0.4, 40, "E4").with(Effect.of(MALLET, 0.18, 30, "E3"));
    static final Effect SERVE = Effect.of(new Timbre(Wave.TRIANGLE, 8, 90, 0, 60, -12), 0.35, 120, "E5");
    static final Effect POINT = Effect.of(BELL, 0.22, 70, "E5 A5 E6").with(Effect.of(THUD, 0.35, 160, "A2"));
    static final Effect MATCH_POINT = Effect.of(PLUCK, 0.2, 110, "D5+A5 D5+A5 . E5+A5 - -");

    static final Effect COLLECT = Effect.of(BELL, 0.2, 45, "A5 C6 E6 A6");
    static final Effect SAVE = Effect.of(THUD, 0.4, 120, "E2").with(Effect.of(BRUSH, 0.25, 90, "A6 E6"));
    static final Effect FANFARE = Effect.of(PLUCK, 0.2, 80, "A4 C5 E5 A5 . E5 A5 C6 . A5+E6 - - -")
            .with(Effect.of(THUD, 0.3, 240, "A2 . A2 A1"));
    static final Effect CLASSIC_HIT = Effect.of(BLEEP, 0.33, 35, "B4");
    static final Effect CLASSIC_BOUNCE = Effect.of(BLEEP, 0.33, 25, "B3");
    static final Effect CLASSIC_POINT = Effect.of(BLEEP, 0.33, 260, "B3");

    private static final List<Effect> HITS = Stream.of("A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")
            .map(note -> Effect.of(PLUCK, 0.38, 110, note).with(Effect.of(CLICK, 0.25, 15, "A6")))
            .toList();

    private PongSounds() {}

    /** The first hit of a rally is 1. Each is a step higher than the last, up to the top of the scale. */
    static Effect hit(int rallyHits) {
        return HITS.get(Math.min(Math.max(rallyHits, 1), HITS.size()) - 1);
    }
}
