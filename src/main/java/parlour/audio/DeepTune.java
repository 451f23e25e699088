package parlour.audio;

import java.util.List;

/** D Dorian, in three sections of eight bars: bells call, bells answer, and a flute lifts the tune into F Lydian. */
final class DeepTune {
    private static final Timbre CHIME = new Timbre(Wave.GLASS, 6, 750, 0, 900, 0);
    private static final Timbre BREATH = new Timbre(Wave.TRIANGLE, 110, 700, 0.7, 450, 0);
    private static final Timbre PAD = new Timbre(Wave.SAW, 800, 900, 0.4, 1300, 0);
    private static final Timbre BASS = new Timbre(Wave.GLASS, 25, 700, 0.5, 160, 0);

    private static final String CALL = """
            A4 - - D5 E5 - F5 - | E5 - - - . . . .   | B4 - - D5 E5 - G5 - | D5 - - - . . . . |
            C5 - - E5 A5 - G5 - | E5 - - - D5 - C5 - | B4 - - C5 E5 - - -  | A4 - - - . . . . |
            """;
    private static final String ANSWER = """
            A4 - - D5 E5 - F5 - | A5 - - - G5 - F5 - | E5 - - D5 B4 - D5 - | G5 - - - . . . . |
            A5 - - G5 E5 - C5 - | D5 - - - E5 - G4 - | A4 - - C5 B4 - G4 - | A4 - - - . . . . |
            """;
    private static final String LIFT = """
            C5 - - B4 | A4 - E5 - | D5 - - B4 | G4 - - . | A4 - C5 F5 | E5 - D5 B4 | C5 - - D5 | E5 - - . |
            """;
    private static final String TACET = ". | . | . | . | . | . | . | . |";

    private static final String CALL_CHORDS = """
            F3+A3+E4 | F3+C4+E4 | G3+B3+D4 | G3+B3+E4 | A3+C4+E4 | G3+C4+E4 | G3+C4+E4 | A3+C4+E4 |
            """;
    private static final String LIFT_CHORDS = """
            A3+C4+E4 | A3+C4+G4 | B3+D4+G4 | B3+D4+E4 | A3+C4+F4 | G3+B3+D4 | A3+C4+E4 | G3+D4+E4 |
            """;

    private static final String CALL_BASS = """
            D2 - - D2 | D2 - - A1 | G1 - - G2 | G2 - - E2 | F2 - - F2 | C2 - - G2 | A2 - - E2 | A1 - - C2 |
            """;
    private static final String LIFT_BASS = """
            F2 | F2 - - C2 | G2 | E2 | D2 | G2 - - G1 | F2 | A2 - A1 - |
            """;

    private static final String DROPS = """
            . D4 A4 . . D4 F4 . | . D4 A4 . . C5 A4 . | . D4 G4 . . D4 B4 . | . E4 G4 . . B4 G4 . |
            . C4 A4 . . C4 F4 . | . C4 G4 . . C4 E4 . | . E4 G4 . . E4 A4 . | . E4 C5 . . A4 E4 . |
            """;
    private static final String SPARKS = """
            . . E6 . . A5 . . | . . G5 . . C6 . . | . . D6 . . G5 . . | . . B5 . . E6 . . |
            . . D6 . . A5 . . | . . G5 . . D6 . . | . . C6 . . A5 . . | . . G5 . . E5 . . |
            """;

    private static final String PULSE = "A1 . . A1 . . . . | A1 . . A1 . . . . | A1 . . A1 . . . . | A1 . . . |";

    private static final Part CHORDS = Part.of(PAD, 0.028, -0.8, CALL_CHORDS + CALL_CHORDS + LIFT_CHORDS);

    static final Arrangement ARRANGEMENT = new Arrangement(
            80,
            24,
            0.6,
            List.of(
                    Part.of(CHIME, 0.075, 0.1, CALL + ANSWER + TACET),
                    Part.of(BREATH, 0.06, 0, TACET + TACET + LIFT),
                    Part.of(Timbre.MALLET, 0.04, -0.4, TACET + DROPS + TACET),
                    Part.of(Timbre.MALLET, 0.025, 0.5, TACET + TACET + SPARKS),
                    CHORDS,
                    CHORDS.doubled(),
                    Part.of(BASS, 0.075, 0, CALL_BASS + CALL_BASS + LIFT_BASS),
                    Part.of(Timbre.THUD, 0.09, 0, PULSE + PULSE + PULSE + PULSE + TACET),
                    Part.of(Timbre.BRUSH, 0.02, 0.4, ". D8 . D8 | . . D8 . . . D8 A7 |")));

    private DeepTune() {}
}
