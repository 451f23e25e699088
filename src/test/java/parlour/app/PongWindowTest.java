package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PongWindowTest extends WithWindow {
    @Test
    void pongIsPlayedByKeyboardAloneAndItsPointsAreInTheHistory() {
        robot.type(KeyCode.ENTER);
        see("Pause");
        // With both bats driven away, every serve is a point.
        robot.press(KeyCode.A, KeyCode.M);
        until(() -> stored.rounds().size() >= 2);
        robot.release(KeyCode.A, KeyCode.M).type(KeyCode.ESCAPE);
        see("Paused");
        robot.type(KeyCode.E);
        click("See the rounds");

        assertThat(historyRows(stored.rounds().size()))
                .allMatch(row -> row.matches(".*Pong \\| Player 1 v Player 2 .* scored from the serve.*"));
    }

    @Test
    void losingFocusPausesAndQLeavesAMatchToResume() {
        robot.type(KeyCode.ENTER);
        see("Pause");
        // Monocle never takes the focus from a window, so this does what the system would.
        robot.interact(() -> WindowHelper.setFocused(stage, false));
        see("Paused");
        robot.interact(() -> WindowHelper.setFocused(stage, true)).type(KeyCode.Q);
        see("Resume");
    }
}
