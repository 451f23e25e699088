package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.Steer;
import parlour.match.Plans;
import parlour.match.Tape;

class ReplayWindowIT extends WithWindow {
    @Test
    void diceIsReplayedFromARoundInItsOwnViewAndNothingIsRecorded() {
        String id = stored.dice("Ana", "Ben", 12, 12, 1);
        long version = stored.history.version();
        watch(id, 9);
        see("Round 9\nof 12");
        robot.type(KeyCode.UP, 3);
        see("(Ana|Ben) wins");
        Node die = robot.lookup("#die").query();
        robot.type(KeyCode.LEFT, KeyCode.LEFT);
        see("Round 11\nof 12");
        assertThat(robot.lookup("#die").<Node>query())
                .as("a jump builds no new screen")
                .isSameAs(die);
        robot.type(KeyCode.S);
        see("Round 12\nof 12");
        assertThat(stored.history.version()).isEqualTo(version);
        robot.type(KeyCode.ESCAPE);
        historyRows(12);
    }

    @Test
    void aReplayWaitsWhileTheKeysAreShown() {
        watch(stored.dice("Ana", "Ben", 200, 200, 1), 1);
        see("Pause");
        robot.type(KeyCode.F1);
        see("Everywhere");
        driver().key(KeyCode.ESCAPE);
        see("Play");
    }

    @Test
    void roundNumbersFollowTheLocale() throws Exception {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            restart();
            watch(stored.dice("Ana", "Ben", 1_200, 1_200, 1), 1_002);
            see("1\\.001");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aReplayOfDiceCanBeAskedIfTheyAreFair() {
        watch(stored.dice("Ana", "Ben", 12, 12, 1), 9);
        see("Round 9\nof 12");
        robot.type(KeyCode.C);
        until(() -> robot.lookup("#historyLine").queryLabeled().getText().equals("12 rolls"));
    }

    @Test
    void theHandGameIsReplayedWithoutTakingThrows() {
        watch(stored.rps("Ana", 3, 1), 3);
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
        watch(id, 2);
        see("Match point: .*");
        robot.type(KeyCode.UP, 3);
        see("(Ana|Ben) wins");
    }

    @Test
    void playAgainStartsTheSameSetupOnAnotherSeed() {
        String id = stored.dice("Ana", "Ben", 7, 7, 1);
        robot.interact(() -> wiring().freePlay().playAgain(id));
        see("Round 1\nof 7");
        until(() -> stored.sql("SELECT count(DISTINCT seed) || ' ' || count(DISTINCT setup) FROM matches")
                .equals("2 1"));
    }

    private void watch(String id, int round) {
        robot.interact(() -> wiring().navigator().replay(id, round));
    }
}
