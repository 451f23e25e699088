package parlour.core;

import java.util.regex.Pattern;

/** The characters that would act on a terminal or a table, and not show in it. */
public final class Unprintable {
    /** Controls, line breaks and direction overrides. */
    public static final Pattern CHARACTER = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Unprintable() {}
}
