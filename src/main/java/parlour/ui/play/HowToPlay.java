package parlour.ui.play;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.words.Words;

/** A game's rules in a few steps, from the {@code how.1}, {@code how.2}… of its bundle. */
public final class HowToPlay extends VBox {
    public HowToPlay(Words words) {
        getStyleClass().add("how-to-play");
        Label heading = new Label(words.say("howToPlay"));
        heading.getStyleClass().add("heading");
        getChildren().add(heading);
        for (int step = 1; words.containsKey("how." + step); step++) {
            Label number = new Label(Integer.toString(step));
            number.getStyleClass().add("step-number");
            Label text = new Label(words.say("how." + step));
            text.setWrapText(true);
            text.setMinHeight(USE_PREF_SIZE);
            getChildren().add(new HBox(8, number, text));
        }
    }
}
