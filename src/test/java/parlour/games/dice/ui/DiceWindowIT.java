package parlour.games.dice.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import parlour.app.WithWindow;

class DiceWindowIT extends WithWindow {
    @Test
    void onePersonPlaysTheComputerAndChecksTheDice() {
        robot.clickOn("#place-dice");
        click("Classic");
        robot.interact(() ->
                robot.lookup("#players #two .kind").<String>queryComboBox().setValue("Computer"));
        see("Player 1 and Computer have not finished a match yet.");
        typeInto(robot.lookup("#seed").query(), "4");
        click("Start");
        // On this seed the computer has the first three rolls.
        see("Round 4\nof 10");
        see("(Player 1|Computer): \\d+\\.\\d% to win");

        robot.type(KeyCode.F);
        see("Biggest swing: .*");
        see("Matches (1–0|0–1)");

        robot.type(KeyCode.C);
        until(() -> robot.lookup("#historyLine").queryLabeled().getText().equals("10 rolls"));
        assertThat(robot.lookup(".fairness .verdict").queryAllAs(Label.class))
                .extracting(Label::getText)
                .hasSize(4)
                .containsOnly("Too few rolls to tell");
    }
}
