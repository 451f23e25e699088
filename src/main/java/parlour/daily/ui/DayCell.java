package parlour.daily.ui;

import java.time.LocalDate;
import javafx.scene.control.DateCell;
import org.jspecify.annotations.Nullable;
import parlour.daily.Attempt;
import parlour.ui.controls.Nodes;

/** A day in the calendar, marked if the current person has played its challenge. */
final class DayCell extends DateCell {
    private final DailyViewModel model;

    DayCell(DailyViewModel model) {
        this.model = model;
        model.day().subscribe((before, now) -> mark(getItem()));
    }

    @Override
    public void updateItem(@Nullable LocalDate day, boolean empty) {
        super.updateItem(day, empty);
        mark(day);
    }

    private void mark(@Nullable LocalDate day) {
        if (day != null) {
            setDisable(!model.isOpen(day));
            Nodes.mark(this, "begun", model.attemptOn(day).isPresent());
            Nodes.mark(
                    this,
                    "complete",
                    model.attemptOn(day).filter(Attempt::complete).isPresent());
        }
    }
}
