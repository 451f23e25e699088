package parlour.presets;

import java.time.DayOfWeek;

/** What sets a daily challenge apart. */
public enum Twist {
    GENTLE_START,
    DOUBLE_TROUBLE,
    SUDDEN_DEATH,
    UPHILL,
    PARTY,
    THE_DEEP_END,
    OLD_SCHOOL;

    public static Twist on(DayOfWeek day) {
        return switch (day) {
            case MONDAY -> GENTLE_START;
            case TUESDAY -> DOUBLE_TROUBLE;
            case WEDNESDAY -> SUDDEN_DEATH;
            case THURSDAY -> UPHILL;
            case FRIDAY -> PARTY;
            case SATURDAY -> THE_DEEP_END;
            case SUNDAY -> OLD_SCHOOL;
        };
    }
}
