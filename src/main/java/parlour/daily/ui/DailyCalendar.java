package parlour.daily.ui;

import atlantafx.base.controls.Calendar;
import java.util.stream.Stream;

/** Chooses the day, and marks those that the current person has played. */
public final class DailyCalendar extends Calendar {
    public DailyCalendar() {
        // Its grid and its arrows take the focus themselves, but come with no names.
        setFocusTraversable(false);
        skinProperty()
                .subscribe((before, skin) -> Stream.of("calendar-grid", "back-button", "forward-button")
                        .forEach(part -> lookup("." + part)
                                .setAccessibleText(DailyViewModel.words().say("daily." + part))));
    }

    void bind(DailyViewModel model) {
        setDayCellFactory(owner -> new DayCell(model));
        valueProperty().bindBidirectional(model.dateProperty());
    }
}
