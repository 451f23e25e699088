package parlour.core;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What counts as a person's name, and when two names are the same person's. */
public final class Names {
    public static final int LONGEST = 40;

    /** Bounds the storage of a name that piles marks on its letters. */
    private static final int MOST_CODE_POINTS = 10 * LONGEST;

    private static final Pattern CHARACTER = Pattern.compile("\\X");
    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\s\\p{Cf}\\p{M}\\u115F\\u1160\\u3164\\uFFA0]*");

    /** Controls, line breaks and direction overrides, which would act on a terminal or a table, not show in it. */
    private static final Pattern ACTIVE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Names() {}

    /** The name with its spacing and accents tidied, or {@link BadInput} if it cannot be one. */
    public static String checked(String typed) {
        String name = tidy(typed);
        if (INVISIBLE.matcher(name).matches()) {
            throw new BadInput("bad.name.blank");
        }
        if (ACTIVE.matcher(name).find()) {
            throw new BadInput("bad.name.control");
        }
        int codePoints = name.codePointCount(0, name.length());
        long length = codePoints > MOST_CODE_POINTS
                ? codePoints
                : CHARACTER.matcher(name).results().count();
        if (length > LONGEST) {
            throw new BadInput("bad.name.long", LONGEST, length);
        }
        return name;
    }

    /** A form that is equal for every spelling that differs only in letter case. */
    public static String key(String name) {
        // Lower, upper, lower: only the round trip joins ß, ẞ and ss. Turkish İ leaves its dot behind as a mark.
        return tidy(name)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace("i\u0307", "i");
    }

    public static boolean same(String one, String other) {
        return key(one).equals(key(other));
    }

    private static String tidy(String typed) {
        return SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
    }
}
