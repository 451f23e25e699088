package parlour.ui.setup;

import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** A game's setup form as its lobby sees it. It starts from the last setup played. */
public interface SetupModel<S> {
    ObservableValue<Boolean> valid();

    /** The setup that the form describes. Call only while it is valid. */
    S setup(long seed);

    /** Keeps these choices for next time. */
    void remember();

    /** Names the kind of match that a setup makes, for a game that has several. */
    default Optional<String> kindOf(S setup) {
        return Optional.empty();
    }
}
