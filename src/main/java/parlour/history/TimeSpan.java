package parlour.history;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The time from one instant up to, but not including, another. A null leaves that end open. */
public record TimeSpan(@Nullable Instant from, @Nullable Instant until) {
    public static final TimeSpan ALWAYS = new TimeSpan(null, null);

    /** Both days are included, whichever comes first. */
    public static TimeSpan ofDays(@Nullable LocalDate first, @Nullable LocalDate last, ZoneId zone) {
        if (first != null && last != null && first.isAfter(last)) {
            return ofDays(last, first, zone);
        }
        return new TimeSpan(
                first == null ? null : first.atStartOfDay(zone).toInstant(),
                last == null ? null : last.plusDays(1).atStartOfDay(zone).toInstant());
    }
}
