package parlour.ui.shell;

import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.action.Action;
import parlour.ui.Notices;
import parlour.words.Words;

/** Slides the current notice down over the top of the window. */
final class NoticeView extends NotificationPane {
    NoticeView(Notices notices) {
        setCloseButtonVisible(false);
        setFocusTraversable(false);
        // It covers the whole window, and only its bar should take clicks.
        setPickOnBounds(false);
        getActions().add(new Action(Words.shared().say("notice.close"), event -> notices.dismiss()));
        // Only a skin that is already there hears of show(), and there is a notice to show now.
        setSkin(createDefaultSkin());
        notices.currentProperty().subscribe(text -> {
            if (text.isEmpty()) {
                hide();
            } else {
                setText(text);
                show();
            }
        });
    }
}
