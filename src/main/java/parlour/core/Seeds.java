package parlour.core;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Turns what a player types as a seed into the number that engines start from. */
public final class Seeds {
    private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]{1,19}");

    private Seeds() {}

    /** A whole number that fits 64 bits stands for itself; any other text is hashed. */
    public static long of(String typed) {
        String text = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (WHOLE.matcher(text).matches()) {
            BigInteger number = new BigInteger(text);
            if (number.bitLength() < Long.SIZE) {
                return number.longValue();
            }
        }
        return new Checksum().add(text).value();
    }
}
