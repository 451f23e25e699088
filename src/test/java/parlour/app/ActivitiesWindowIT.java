package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ActivitiesWindowIT extends WithWindow {
    @Test
    void homeAsksOnceThenGreetsAndTheNameIsSeatedInEveryGame() throws Exception {
        see("Who is playing\\?");
        typeInto((TextField) driver().find("NameQuestion #name"), "Ana\n");
        see("What shall we play, Ana\\?");
        see("Next: Pip");

        restart();

        see("What shall we play, Ana\\?");
        click("Play");
        until(() -> stored.list().size() == 1);
        assertThat(stored.list().get(0).player1()).isEqualTo("Ana");
    }

    @Test
    void aKnockoutRunsFromItsFormToItsPodiumThroughARestart() throws Exception {
        driver().go("night");
        typeInto((TextField) driver().find("#name"), "Ana\nBen\nCy\n");
        driver().press(".check-box.pong");
        driver().press(".check-box.rps");
        driver().choose("Knockout");
        driver().choose("15 min");
        click("Start the night");
        see("Match 1 of 2");
        playDice();
        see("Match 2 of 2");

        restart();

        click("1 of 2 played");
        playDice();
        see("Biggest pot");
        driver().go("history");
        driver().choose("Nights");
        see("Knockout");
    }

    private void playDice() {
        until(() -> stage.getScene().getFocusOwner() instanceof Button button
                && button.getText().equals("Play"));
        driver().key(KeyCode.ENTER);
        driver().find("PushView");
        for (int presses = 1; !driver().shows(".end-panel"); presses++) {
            driver().key(presses % 7 == 0 ? KeyCode.B : KeyCode.SPACE);
        }
        driver().choose("To the board");
    }
}
