package parlour.ui.play;

import javafx.beans.value.ObservableValue;

/** What a game's screen needs to know when it shows a replay, where the inputs are not its own. */
public interface Playback {
    /** 1 is the speed of play. */
    double speed();

    ObservableValue<Boolean> playing();

    /** How far time has run toward the next input, from 0 to 1. */
    double blend();

    /** Changes with every input played. */
    ObservableValue<Number> step();
}
