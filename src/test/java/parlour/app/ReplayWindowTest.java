package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.Steer;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.shell.ShellView;

class ReplayWindowTest extends WithWindow {
    @Test
    void diceIsReplayedFromARoundInItsOwnViewAndNothingIsRecorded() {
        String id = stored.dice("Ana", "Ben", 12, 12, 1);
        long version = stored.history.version();
        watch("dice", id, 9);
        see("Round 9\nof 12");
        robot.type(KeyCode.UP, 3);
        see("(Ana|Ben) wins");

        robot.type(KeyCode.LEFT, KeyCode.LEFT);
        see("Round 11\nof 12");
        robot.type(KeyCode.S);
        see("Round 12\nof 12");
        assertThat(stored.history.version()).isEqualTo(version);
        robot.type(KeyCode.ESCAPE);
        historyRows(12);
    }

    @Test
    void aReplayWaitsWhileTheKeysAreShown() {
        watch("dice", stored.dice("Ana", "Ben", 200, 200, 1), 1);
        see("Pause");
        robot.type(KeyCode.F1);
        see("Play");
    }

    @Test
    void roundNumbersFollowTheLocale() {
        watch("dice", stored.dice("Ana", "Ben", 1_200, 1_200, 1), 1_002);
        see("1,001");
    }

    @Test
    void aReplayOfDiceCanBeAskedIfTheyAreFair() {
        watch("dice", stored.dice("Ana", "Ben", 12, 12, 1), 9);
        see("Round 9\nof 12");
        robot.type(KeyCode.C);
        until(() -> robot.lookup("#historyLine").queryLabeled().getText().equals("12 rolls"));
    }

    @Test
    void theHandGameIsReplayedWithoutTakingThrows() {
        watch("rps", stored.rps("Ana", 3, 1), 3);
        see("[23] of 3 played");
        robot.type(KeyCode.DIGIT3, KeyCode.UP, KeyCode.UP);
        see("Play");
        until(() -> robot.lookup("#exchanges").queryListView().getItems().size() == 3);
        assertThat(stored.rounds()).hasSize(3);
        robot.type(KeyCode.W);
        see("It expected nothing.*");
    }

    @Test
    void pongIsReplayedToItsEnd() {
        String id;
        try (var match = stored.matches.start(Plans.pong(Tape.ANA_AND_BEN, Mode.ARCADE, 2, 1))) {
            while (!match.over()) {
                match.play(new Steer(0, -5_000));
                match.play(Steer.STILL);
            }
            id = match.header().id();
        }
        watch("pong", id, 2);
        see("Match point: .*");
        robot.type(KeyCode.UP, 3);
        see("(Ana|Ben) wins");
    }

    @Test
    void playAgainStartsTheSameSetupOnAnotherSeed() {
        String id = stored.dice("Ana", "Ben", 7, 7, 1);
        robot.interact(() -> shell().playAgain("dice", id));
        see("Round 1\nof 7");
        until(() -> stored.sql("SELECT count(DISTINCT seed) || ' ' || count(DISTINCT setup) FROM matches")
                .equals("2 1"));
    }

    private void watch(String game, String id, int round) {
        robot.interact(() -> shell().replay(game, id, round));
    }

    private ShellView shell() {
        return (ShellView) stage.getScene().getRoot();
    }
}
