package parlour.ui.play;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import parlour.words.Words;

/** Rises from a game's screen to the shell, which shows that game's rules beside the keys. */
public final class HelpRequest extends Event {
    public static final EventType<HelpRequest> ANY = new EventType<>(Event.ANY, "HELP_REQUEST");
    private static final long serialVersionUID = 1;

    private final transient Words game;

    public HelpRequest(Words game) {
        super(ANY);
        this.game = game;
    }

    public Node rules() {
        return new HowToPlay(game);
    }
}
