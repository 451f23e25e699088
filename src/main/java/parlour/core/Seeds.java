package parlour.core;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Turns what a player types as a seed into the number that engines start from. */
public final class Seeds {
    private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]{1,19}");

    /** Seeds below this are short enough to read out to a friend. */
    public static final long SHORT = 1_000_000_000_000L;

    private Seeds() {}

    public static long shortOne(Rng rng) {
        return Math.floorMod(rng.nextLong(), SHORT);
    }

    /** A whole number that fits 64 bits stands for itself; any other text is hashed. */
    public static long of(String typed) {
        String text = tidy(typed);
        return isNumber(text) ? Long.parseLong(text) : new Checksum().add(text).value();
    }

    /** The text that was hashed, or an empty string for a number. */
    public static String textOf(String typed) {
        String text = tidy(typed);
        return isNumber(text) ? "" : text;
    }

    private static boolean isNumber(String text) {
        return WHOLE.matcher(text).matches() && new BigInteger(text).bitLength() < Long.SIZE;
    }

    private static String tidy(String typed) {
        return Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    }
}
