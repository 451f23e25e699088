package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HandGameWindowIT extends WithWindow {
    @Test
    void theNamesChangeAtOnceOnScreensAlreadyVisitedAndAreRemembered() throws Exception {
        stored.rps("Cleo", 12, 1);
        robot.clickOn("#place-rps");
        see("Scissor cuts cloth.*");
        robot.clickOn("#place-history");
        assertThat(historyRows(12).toString()).contains("Stone").doesNotContain("Rock");

        robot.clickOn("#place-settings");
        ToggleButton other = (ToggleButton) see("Rock, paper, scissors");
        robot.interact(other::fire);

        assertThat(robot.lookup("#place-rps").queryButton().getText()).isEqualTo("Rock Paper Scissors");
        robot.clickOn("#place-history");
        assertThat(historyRows(12).toString()).contains("Rock").doesNotContain("Stone", "Cloth");
        robot.clickOn("#place-rps");
        see("Scissors cut paper.*");
        restart();
        robot.clickOn(".game-card.rps #play");
        see("Paper");
    }

    @Test
    void creatureIsChosenQuestionedAndUnmasked() {
        robot.clickOn("#place-rps");
        click("Creature");
        see("Has one secret habit.*");
        click("Endless");
        click("Start");
        see("Creature has thrown.*");
        robot.type(KeyCode.DIGIT2);
        see("Its next throw is already face down.");
        robot.type(KeyCode.W);
        see("It expects nothing of you.*");
        robot.type(KeyCode.E);
        see("Creature’s secret.*");
        see("Nothing here is beyond chance.");
        assertThat(robot.lookup(".habit-chart .chart").<Node>queryAll())
                .extracting(Node::getAccessibleText)
                .hasSize(4)
                .contains("All throws: Scissor 0, Stone 1, Cloth 0");
    }
}
