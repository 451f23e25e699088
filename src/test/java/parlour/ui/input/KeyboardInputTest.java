package parlour.ui.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import parlour.core.Seat;
import parlour.system.OperatingSystem;
import parlour.ui.OnFxThread;

@ExtendWith(OnFxThread.class)
class KeyboardInputTest {
    private enum Move {
        UP
    }

    private final List<String> heard = new ArrayList<>();
    private final SeatControls<Move> controls = (seat, action, amount) -> heard.add(seat + " " + action + " " + amount);
    private final List<KeyBinding> bindings = List.of(
            KeyBinding.forSeat("A", "Move", controls, Seat.TWO, Move.UP).hinted(),
            KeyBinding.forSeat("Up", "Move", controls, Seat.TWO, Move.UP).hinted(),
            KeyBinding.of("Shortcut+Z", "Undo", () -> heard.add("undo")).repeating(),
            KeyBinding.of("R", "Rematch", () -> heard.add("rematch")).when(false));
    private Region court;
    private TextField field;
    private KeyboardInput keyboard;

    @BeforeEach
    void connect() {
        court = new Region();
        field = new TextField();
        keyboard = new KeyboardInput(new Scene(new VBox(court, field)), () -> bindings);
    }

    @Test
    void anActionIsHeldUntilTheLastOfItsKeysComesUp() {
        press(court, KeyCode.A, false);
        press(court, KeyCode.A, false);
        press(court, KeyCode.UP, false);
        court.fireEvent(new KeyEvent(KeyEvent.KEY_RELEASED, "", "", KeyCode.A, false, false, false, false));
        assertThat(heard).containsExactly("TWO UP 1.0", "TWO UP 1.0");

        keyboard.releaseAll();
        assertThat(heard).endsWith("TWO UP 0.0").hasSize(3);
    }

    @Test
    void aTextFieldKeepsPlainKeysButNotShortcuts() {
        press(field, KeyCode.A, false);
        press(field, KeyCode.Z, true);
        press(field, KeyCode.Z, true);
        assertThat(heard).containsExactly("undo", "undo");
    }

    @Test
    void aKeyThatDoesNotWorkNowIsNeitherPressedNorListed() {
        press(court, KeyCode.R, false);
        assertThat(heard).isEmpty();
        assertThat(KeyBinding.legends(bindings, true, PadsInUse.NONE))
                .containsExactly(entry("Move", List.of("A", "↑")));
        assertThat(KeyBinding.legends(bindings, false, PadsInUse.NONE)).containsOnlyKeys("Move", "Undo");
    }

    private static void press(Node target, KeyCode key, boolean shortcut) {
        boolean mac = OperatingSystem.CURRENT == OperatingSystem.MAC;
        target.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, shortcut && !mac, false, shortcut && mac));
    }
}
