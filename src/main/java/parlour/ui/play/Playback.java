package parlour.ui.play;

import javafx.beans.value.ObservableValue;

/** The clock of a replay, whose inputs are not the screen's own. */
public interface Playback {
    /** 1 is the speed of play. */
    double speed();

    ObservableValue<Boolean> playing();

    /** How far time has run toward the next input, from 0 to 1. */
    double blend();

    /** Changes with every input played. */
    ObservableValue<Number> step();
}
