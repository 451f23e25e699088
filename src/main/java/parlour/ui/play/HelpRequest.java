package parlour.ui.play;

import javafx.event.Event;
import javafx.event.EventType;

/** Rises from a screen's button to the shell, which shows the help as F1 does. */
public final class HelpRequest extends Event {
    public static final EventType<HelpRequest> ANY = new EventType<>(Event.ANY, "HELP_REQUEST");
    private static final long serialVersionUID = 1;

    public HelpRequest() {
        super(ANY);
    }
}
