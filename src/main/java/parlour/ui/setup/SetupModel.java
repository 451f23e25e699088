package parlour.ui.setup;

import javafx.beans.value.ObservableValue;
import parlour.core.MatchPlan;

/** A game's setup form as its lobby sees it. It starts from the last setup played. */
public interface SetupModel {
    ObservableValue<Boolean> valid();

    /** The match that the form describes. Call only while it is valid. */
    MatchPlan<?, ?, ?> plan(long seed);

    /** Keeps these choices for next time. */
    void remember();
}
