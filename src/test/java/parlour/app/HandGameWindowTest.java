package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class HandGameWindowTest extends WithWindow {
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
}
