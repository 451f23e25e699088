package parlour.ui.history.filter;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import javafx.scene.control.DatePicker;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A date picker that keeps its day when given text that is no date. */
public final class DayField extends DatePicker {
    private static final int LAST_YEAR = 9_999;

    public DayField() {
        StringConverter<LocalDate> strict = getConverter();
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable LocalDate day) {
                return strict.toString(day);
            }

            @Override
            public @Nullable LocalDate fromString(String text) {
                try {
                    LocalDate day =
                            text.strip().matches("\\d{4}-.*") ? LocalDate.parse(text.strip()) : strict.fromString(text);
                    return day == null || day.getYear() <= LAST_YEAR ? day : getValue();
                } catch (DateTimeParseException e) {
                    return getValue();
                }
            }
        });
    }
}
