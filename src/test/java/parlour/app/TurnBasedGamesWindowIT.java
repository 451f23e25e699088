package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class TurnBasedGamesWindowIT extends WithWindow {
    @Test
    void diceIsPlayedAndItsRoundsAreInTheHistoryAfterARestart() throws Exception {
        stored.rps("Cleo", 2, 1);
        robot.clickOn("#place-dice");
        click("Classic");
        typeInto(robot.lookup("#players #one .name").queryComboBox().getEditor(), "Zoë");
        typeInto(robot.lookup(".count").query(), "abc");
        see("The number of rounds must be.*");
        assertThat(see("Start").isDisabled()).isTrue();
        typeInto(robot.lookup(".count").query(), "4");
        robot.type(KeyCode.ENTER);

        see("\\d+ at stake");
        robot.type(KeyCode.SPACE);
        see("(Zoë|Player 2) rolled a \\d, .*");
        assertThat(robot.lookup("#rolls").queryListView().getItems()).hasSize(1);
        click("Auto-play");
        see("Round 3\nof 4");
        robot.type(KeyCode.F);
        see("Rematch");
        robot.type(KeyCode.H);
        assertThat(historyRows(4))
                .allMatch(row -> row.matches(".*(Zoë|Player 2).*"))
                .first()
                .asString()
                .contains("| 1 |");

        restart();
        robot.clickOn("#place-history");
        historyRows(6);
        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("cloth", 0);
        assertThat(historyRows(2)).allMatch(row -> row.contains("Cleo v Random"));
    }

    @Test
    void theHandGameIsPlayedByClickAndKeyAndEnded() {
        robot.push(KeyCode.CONTROL, KeyCode.DIGIT3);
        click("Endless");
        click("Start");
        robot.clickOn("#stone");
        until(() -> robot.lookup("#exchanges").queryListView().getItems().size() == 1);
        robot.type(KeyCode.DIGIT3);
        until(() -> robot.lookup("#exchanges").queryListView().getItems().size() == 2);
        robot.type(KeyCode.E);
        see("Rematch");
        robot.type(KeyCode.H);

        List<String> rows = historyRows(2);
        assertThat(rows.get(0)).contains("| 1 | Stone |");
        assertThat(rows.get(1)).contains("| 2 | Cloth |");
    }

    @Test
    void aMatchLeftInTheMiddleIsOfferedOnItsCardAfterARestart() throws Exception {
        startDiceForTwo();
        see("Roll");
        robot.type(KeyCode.SPACE);
        restart();

        see(".* after 1 round, Player 1 v Player 2");
        see("New");
        click("Resume");
        see("Pot (lost|raised)");
    }

    @Test
    void aHeldKeyNeverTakesASecondTurn() {
        startDiceForTwo();
        Node roll = see("Roll");
        robot.press(KeyCode.SPACE);
        see("Pot (lost|raised)");
        for (int repeat = 0; repeat < 5; repeat++) {
            robot.interact(() -> roll.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", " ", KeyCode.SPACE, false, false, false, false)));
        }
        robot.release(KeyCode.SPACE).clickOn("#place-history");
        assertThat(historyRows(1)).hasSize(1);
        assertThat(stored.rounds()).hasSize(1);
    }

    @Test
    void theThemeChangesAtOnceAndIsRemembered() throws Exception {
        robot.clickOn("#place-settings");
        click("Light");
        assertThat(stage.getScene().getStylesheets().get(0)).endsWith("light.css");
        restart();
        assertThat(stage.getScene().getStylesheets().get(0)).endsWith("light.css");
    }

    private void startDiceForTwo() {
        robot.clickOn(robot.lookup(".game-card.dice").lookup("2 players").queryButton());
    }
}
