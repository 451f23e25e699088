package parlour.ui.controls;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;

/** Rises from a screen to the shell, which shows the panel in a dialog with a button to close it. */
public final class PanelRequest extends Event {
    public static final EventType<PanelRequest> ANY = new EventType<>(Event.ANY, "PANEL_REQUEST");

    private static final long serialVersionUID = 1;

    private final transient Node panel;

    public PanelRequest(Node panel) {
        super(ANY);
        this.panel = panel;
    }

    public Node panel() {
        return panel;
    }
}
