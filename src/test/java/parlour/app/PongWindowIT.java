package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.folder.SettingsFile;

class PongWindowIT extends WithWindow {
    @Test
    void classicIsPlayedByTwoAndItsPointsAreInTheHistory() {
        robot.clickOn("#place-pong");
        click("Classic");
        robot.interact(() -> robot.lookup("#two .kind").<String>queryComboBox().setValue("Person"));
        click("Start");
        see("Pause");
        // With both bats driven away, every serve is a point.
        robot.press(KeyCode.A, KeyCode.M);
        until(() -> stored.rounds().size() >= 2);
        robot.release(KeyCode.A, KeyCode.M).type(KeyCode.ESCAPE);
        see("Paused");
        robot.type(KeyCode.E);
        click("Rounds");

        assertThat(historyRows(stored.rounds().size()))
                .allMatch(row -> row.matches(".* \\| 0 \\| \\d+ \\| Player \\d.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Arcade", "3D"})
    void aMatchRunsToItsEndAndOneKeyStartsTheRematch(String mode) {
        robot.clickOn("#place-pong");
        click(mode);
        typeInto(robot.lookup("#target #score").query(), "1");
        typeInto(robot.lookup("#seed").query(), "3");
        robot.type(KeyCode.ENTER).press(KeyCode.UP);
        see("Match point: Normal");
        see("Normal wins");
        see("Normal did not drop a point.");
        see("Try Easy");
        see(".* Seed 3");

        robot.release(KeyCode.UP).type(KeyCode.R);
        until(() -> stored.sql("SELECT count(*) FROM matches").equals("2"));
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

    @Test
    void aKeyIsReboundInSettingsAndShownInTheMenu() {
        robot.clickOn("#place-settings");
        Button down = robot.lookup("#key-A_DOWN").queryButton();
        robot.interact(down::requestFocus).type(KeyCode.SPACE, KeyCode.J);
        see("J is already the key for .*");
        robot.type(KeyCode.S).clickOn("#place-pong");
        see("S↓");
    }

    @Test
    void ctrlMMutesAnywhere() {
        robot.push(KeyCode.CONTROL, KeyCode.M);
        see("Sound off.*");
        until(() -> "true".equals(new SettingsFile(stored.folder).read().get("muted")));
    }
}
