package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.simulation.Solver;

class TextyWindowIT extends WithWindow {
    @Test
    void aRunGoesFromTheTitleToAWinAndOnToItsRounds() {
        robot.clickOn("#place-texty");
        typeInto(robot.lookup("#seed").query(), "3");
        ComboBox<Integer> size = robot.lookup("#size").queryComboBox();
        robot.interact(() -> size.setValue(3));
        driver().choose("Classic");
        robot.clickOn("#start");
        until(() -> stage.getScene().lookup("#prompt") != null);
        TextField prompt = robot.lookup("#prompt").query();

        until(prompt::isFocused);
        assertThat(prompt.getText()).isEmpty();
        // An idle room must come to rest, and not lay itself out at every frame.
        until(() -> !stage.getScene().getRoot().isNeedsLayout());
        robot.write("hel", 0).type(KeyCode.TAB);
        assertThat(prompt.getText().strip()).isEqualTo("help");
        robot.type(KeyCode.ENTER, KeyCode.UP);
        assertThat(prompt.getText()).isEqualTo("help");
        robot.type(KeyCode.DOWN);

        for (String line : Solver.commands(TextySetup.generate(Difficulty.NORMAL, 3, Packs.builtIn(), 3), 3)) {
            // Faster than the robot's keys, which wait for several frames each.
            onFx(() -> {
                prompt.replaceSelection(line);
                prompt.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
                return line;
            });
        }
        see("New maze.*");
        assertThat(onFx(() -> stage.getScene().lookup("#cells").getAccessibleText()))
                .contains("daylight");
        robot.type(KeyCode.F4);
        assertThat(historyRows(8)).anyMatch(row -> row.contains("slain"));
    }
}
