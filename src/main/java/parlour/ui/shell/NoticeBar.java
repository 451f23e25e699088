package parlour.ui.shell;

import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.controlsfx.control.NotificationPane;
import parlour.ui.Notices;

/** Shows the present notice along the foot of the window, and moves the content up so that nothing is covered. */
final class NoticeBar {
    private final NotificationPane pane;
    private final Region content;
    private final Notices notices;

    NoticeBar(NotificationPane pane, Region content, Notices notices) {
        this.pane = pane;
        this.content = content;
        this.notices = notices;
        pane.setOnHidden(event -> {
            // A notice that was withdrawn may already have a successor, which has not been seen.
            if (notices.currentProperty().get().equals(pane.getText())) {
                notices.dismiss();
            } else {
                Platform.runLater(this::update);
            }
        });
        pane.skinProperty().subscribe(() -> Platform.runLater(this::adopt));
        // Later, because the pane cannot show while it is still hiding.
        notices.currentProperty().subscribe(() -> Platform.runLater(this::update));
    }

    private void adopt() {
        pane.applyCss();
        if (pane.lookup(".notification-bar") instanceof Region bar) {
            content.paddingProperty()
                    .bind(bar.heightProperty().map(height -> new Insets(0, 0, height.doubleValue(), 0)));
            // The pane gives its label one line, and a notice may need three.
            if (bar.lookup(".label") instanceof Label label) {
                label.setWrapText(true);
                label.setMinHeight(56);
            }
        }
        update();
    }

    private void update() {
        String text = notices.currentProperty().get();
        if (text.isEmpty()) {
            pane.hide();
        } else if (pane.getSkin() != null) {
            pane.setText(text);
            pane.show();
        }
    }
}
