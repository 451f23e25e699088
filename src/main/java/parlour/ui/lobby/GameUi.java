package parlour.ui.lobby;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.ui.Screen;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

/**
 * What a game adds to the window. Beside its classes it keeps {@code messages.properties}, {@code game.css} and an
 * {@code Art.fxml} of 320 by 160 units.
 */
public interface GameUi {
    SetupModel setup();

    /** The form that edits {@link #setup()}. Asked for once. */
    Node form();

    /** The screen for a match in any of the game's modes. */
    Screen play(MatchViewModel<?, ?, ?> match);

    /** The buttons on the game's card, the usual one first. */
    default List<QuickStart> quickStarts() {
        return List.of(new QuickStart("lobby.play", () -> {}));
    }

    /** The lobby's picture, for a game whose picture follows its form. */
    default Node lobbyArt(Node usual) {
        return usual;
    }

    /** The words with the lobby's {@code how} steps, for a game whose rules follow its form. */
    default ObservableValue<Words> rules(Words usual) {
        return new ReadOnlyObjectWrapper<>(usual);
    }

    /** The keys of a person in this seat, for a board that says so before the match. */
    List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat);

    /** A section for the Settings screen. */
    default Optional<Node> settings() {
        return Optional.empty();
    }

    /** The pace of a replay at normal speed. */
    double inputsPerSecond();
}
