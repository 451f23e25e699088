package parlour.audio;

/**
 * An instrument. Times are in milliseconds. A note grows duller as it grows quieter, as a struck or plucked one does.
 *
 * @param attack the time to reach full level
 * @param decay the time to fall about two thirds of the way to the sustained level
 * @param sustain the level, from 0 to 1, at which a held note settles
 * @param release the time to fall silent after the note's written end
 * @param bend the semitones above its pitch (below, if negative) at which a note starts; it slides home as it decays
 */
public record Timbre(Wave wave, double attack, double decay, double sustain, double release, double bend) {
    public static final Timbre BLEEP = new Timbre(Wave.SQUARE, 1, 1, 1, 3, 0);
    public static final Timbre PLUCK = new Timbre(Wave.SQUARE, 2, 80, 0, 60, 0);
    public static final Timbre MALLET = new Timbre(Wave.GLASS, 2, 110, 0, 120, 0);
    public static final Timbre BELL = new Timbre(Wave.GLASS, 3, 380, 0, 450, 0);
    public static final Timbre FLUTE = new Timbre(Wave.TRIANGLE, 15, 250, 0.6, 140, 0);
    public static final Timbre THUD = new Timbre(Wave.SINE, 2, 60, 0, 50, 14);
    public static final Timbre KNOCK = new Timbre(Wave.TRIANGLE, 1, 14, 0, 20, 4);
    public static final Timbre CLICK = new Timbre(Wave.NOISE, 1, 12, 0, 15, 0);
    public static final Timbre BRUSH = new Timbre(Wave.NOISE, 4, 60, 0, 60, 0);

    public Timbre {
        if (!(attack > 0 && decay > 0 && release > 0 && sustain >= 0 && sustain <= 1)) {
            throw new IllegalArgumentException("A timbre needs positive times and a sustain from 0 to 1");
        }
    }
}
