package parlour.ui.history.wording;

import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A day and month as a locale writes them, which Java 17 offers only with the year. */
public final class DayPattern {
    /** Quoted text, or a day or month with the dot or character that closes it. */
    private static final Pattern PARTS = Pattern.compile("'[^']*'|([dM]+[.\\p{IsLo}]?)");

    private DayPattern() {}

    public static DateTimeFormatter of(Locale locale) {
        String whole = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.MEDIUM, null, IsoChronology.INSTANCE, locale);
        int start = whole.length();
        int end = whole.length();
        for (Matcher part = PARTS.matcher(whole); part.find(); ) {
            if (part.group(1) != null) {
                start = Math.min(start, part.start());
                end = part.end();
            }
        }
        return DateTimeFormatter.ofPattern(whole.substring(start, end), locale);
    }
}
