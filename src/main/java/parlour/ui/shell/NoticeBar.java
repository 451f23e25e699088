package parlour.ui.shell;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import parlour.ui.Notices;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The present notice, along the foot of the window. */
public final class NoticeBar extends HBox {
    private final Label text = new Label();
    private final Button close = new Button("", new Icon("close"));

    public NoticeBar() {
        getStyleClass().add("notice-bar");
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        close.getStyleClass().addAll("quiet", "icon-only");
        close.setAccessibleText(Words.shared().say("notice.close"));
        close.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(text, close);
    }

    void bind(Notices notices) {
        text.textProperty().bind(notices.currentProperty());
        close.accessibleHelpProperty().bind(notices.currentProperty());
        close.setOnAction(event -> notices.dismiss());
        Nodes.showWhen(this, notices.currentProperty().isNotEmpty());
    }
}
