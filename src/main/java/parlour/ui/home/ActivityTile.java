package parlour.ui.home;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.ui.Activity;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.words.Words;

/** An activity on Home, with what is waiting there. */
final class ActivityTile extends Button {
    @FXML
    private HBox row;

    @FXML
    private Label title;

    @FXML
    private Label line;

    ActivityTile(Activity activity, ObservableValue<String> waiting) {
        Fxml.load(this, Words.shared());
        setId("tile-" + activity.id());
        row.getChildren().add(0, new Icon(activity.id()));
        title.setText(Words.shared().say("place." + activity.id()));
        line.textProperty().bind(waiting);
        accessibleTextProperty().bind(waiting.map(text -> title.getText() + ": " + text));
        setOnAction(event -> activity.open());
    }
}
