package parlour.audio;

import java.util.List;

/** A minor, in four sections of eight bars: the theme, its answer, a bridge towards C major, and a rest for the ear. */
final class NeonTune {
    private static final Timbre LEAD = new Timbre(Wave.SAW, 12, 260, 0.5, 130, 0);
    private static final Timbre BASS = new Timbre(Wave.SAW, 4, 110, 0.25, 25, 0);
    private static final Timbre PAD = new Timbre(Wave.SAW, 220, 500, 0.55, 380, 0);

    private static final String THEME = """
            E5 - - A4 - - C5 D5 | E5 - - G5 - - E5 -  | C5 - - A4 - - C5 E5 | D5 - - -  - - .  .  |
            E5 - - A4 - - C5 D5 | E5 - - G5 - - A5 G5 | F5 - - E5 - - D5 C5 | B4 - - -  - - .  .  |
            """;
    private static final String ANSWER = """
            E5 - - A4 - - C5 D5 | E5 - - G5 - - A5 -  | A5 - - G5 - - F5 E5 | D5 - - E5 - - B4 -  |
            C5 - - A4 - - C5 D5 | E5 - - C5 - - G4 -  | A4 - - D5 - - C5 A4 | B4 - - -  G4 - . .  |
            """;
    private static final String BRIDGE = """
            A4 - C5 F5 | G5 - - D5 | E5 - G5 B4 | C5 - - . | A4 - D5 F5 | G5 - F5 D5 | E5 - - C5 | B4 - G#4 . |
            """;
    private static final String TACET = ". | . | . | . | . | . | . | . |";

    private static final String THEME_CHORDS = """
            A3+C4+E4 | G3+C4+E4 | A3+C4+F4 | G3+B3+D4 | A3+C4+E4 | G3+C4+E4 | A3+D4+F4 | G3+B3+E4 |
            """;
    private static final String BRIDGE_CHORDS = """
            A3+C4+F4 | B3+D4+G4 | B3+E4+G4 | A3+C4+E4 | A3+D4+F4 | B3+D4+G4 | C4+E4+G4 | A3+B3+E4 G#3+B3+E4 |
            """;

    private static final String THEME_BASS = """
            A1 A2 A2 A1 A2 A2 A1 A2 | A1 A2 A2 A1 A2 A2 G2 E2 | F1 F2 F2 F1 F2 F2 F1 F2 | G1 G2 G2 G1 G2 G2 D2 G2 |
            A1 A2 A2 A1 A2 A2 A1 B1 | C2 C3 C3 C2 C3 C3 G2 C3 | D2 D3 D3 D2 D3 D3 A2 D2 | E2 E2 B2 E2 E2 B2 G2 E2 |
            """;
    private static final String BRIDGE_BASS = """
            F2 - - F2 - - C2 F2 | G2 - - G2 - - D2 G2 | E2 - - E2 - - B1 E2 | A2 - - A2 - - G2 E2     |
            D2 - - D2 - - A2 D2 | G2 - - G2 - - D2 B1 | C2 - - C2 - - G2 F2 | E2 E2 E2 E2 E2 E2 E2 B1 |
            """;

    private static final String RIPPLE = """
            A4 E4 C5 E4 B4 E4 C5 E4 | G4 E4 C5 E4 B4 E4 C5 E4 | A4 F4 C5 F4 E5 F4 C5 F4 | B4 G4 D5 G4 A4 G4 D5 G4 |
            A4 E4 C5 E4 B4 E4 C5 E4 | G4 E4 C5 E4 D5 E4 C5 E4 | A4 F4 D5 F4 E5 F4 D5 F4 | B4 G4 E5 G4 D5 G4 B4 G4 |
            """;

    private static final String DRIVE = "A1 A1 A1 A1 | A1 A1 A1 A1 | A1 A1 A1 A1 | A1 A1 A1 A1 |";
    private static final String SWAY =
            "A1 . . A1 . . . . | A1 . . A1 . . . . | A1 . . A1 . . . . | A1 . . A1 . . A1 . |";
    private static final String WALK = "A1 . A1 . | A1 . A1 . | A1 . A1 . | A1 . A1 . |";
    private static final String KICK = DRIVE + DRIVE + DRIVE + DRIVE + SWAY + SWAY + WALK + DRIVE;

    private static final String BACKBEAT = """
            . A6 . A6 | . A6 . A6 | . A6 . A6 | . A6 . A6 | . A6 . A6 | . A6 . A6 | . A6 . A6 | . . A6 . . A6 A6 A6 |
            """;
    private static final String HALF_TIME = ". A6 | . A6 | . A6 | . A6 | . A6 | . A6 | . A6 | . A6 |";
    private static final String PICKUP = ". | . | . | . | . | . | . | . . . . A6 . A6 A6 |";
    private static final String SNARE = BACKBEAT + BACKBEAT + HALF_TIME + PICKUP;
    private static final String HAT = ". . A8 . . . A8 . . . A8 . . . A8 G8 |";

    private static final Part CHORDS =
            Part.of(PAD, 0.02, -0.7, THEME_CHORDS + THEME_CHORDS + BRIDGE_CHORDS + THEME_CHORDS);

    static final Arrangement ARRANGEMENT = new Arrangement(
            120,
            32,
            0.4,
            List.of(
                    Part.of(LEAD, 0.075, 0, THEME + ANSWER + TACET + TACET),
                    Part.of(Timbre.FLUTE, 0.075, 0, TACET + TACET + BRIDGE + TACET),
                    Part.of(Timbre.PLUCK, 0.045, 0.4, TACET + RIPPLE + TACET + RIPPLE),
                    CHORDS,
                    CHORDS.doubled(),
                    Part.of(BASS, 0.1, 0, THEME_BASS + THEME_BASS + BRIDGE_BASS + THEME_BASS),
                    Part.of(Timbre.THUD, 0.14, 0, KICK),
                    Part.of(Timbre.BRUSH, 0.11, -0.1, SNARE),
                    Part.of(Timbre.CLICK, 0.035, 0.3, HAT)));

    private NeonTune() {}
}
