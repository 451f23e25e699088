package parlour.games.rps.ui;

import java.util.List;
import javafx.beans.property.Property;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** The game's section of Settings: what the throws are called. */
final class NamesView extends VBox {
    @FXML
    private Label heading;

    @FXML
    private SegmentedButton names;

    NamesView(Words words, Property<Boolean> rockPaperScissors) {
        Fxml.load(this, words);
        Segments.bind(
                names,
                List.of(false, true),
                other -> words.say(other ? "names.other" : "names.usual"),
                rockPaperScissors);
        rockPaperScissors.subscribe(other -> heading.setText(words.say("title")));
    }
}
