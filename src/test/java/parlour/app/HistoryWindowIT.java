package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import parlour.match.Match;

class HistoryWindowIT extends WithWindow {
    @Test
    void theKeyboardReachesEveryRoundAndTheSelectionOutlivesNewOnes() {
        stored.dice("Ana", "Ben", 1_500, 1_500, 1);
        robot.clickOn("#place-history");
        historyRows(1_500);
        Supplier<String> selected =
                () -> String.valueOf(roundAt(rounds().getSelectionModel().getSelectedIndex()));

        robot.type(KeyCode.RIGHT, KeyCode.END);
        until(() -> selected.get().contains("Ben | 1 |"));
        robot.type(KeyCode.DOWN, KeyCode.UP, KeyCode.UP);
        until(() -> selected.get().contains("Ben | 3 |"));
        assertThat(onFx(() -> rounds().lookupAll(".table-row-cell"))).hasSizeLessThan(40);

        stored.dice("Cleo", "Dev", 2, 2, 1);
        until(() -> rounds().getItems().size() == 1_502);
        until(() -> selected.get().contains("Ben | 3 |"));
        robot.type(KeyCode.HOME);
        until(() -> selected.get().contains("Dev | 2 |"));
    }

    @Test
    void aHeadingSortsAndRoundsFromElsewhereArriveLive() {
        stored.dice("Ana", "Ben", 150, 150, 1);
        robot.clickOn("#place-history");
        assertThat(historyRows(150).get(0)).contains("| 150 |");

        click("Round");
        until(() -> String.valueOf(roundAt(0)).contains("Ben | 1 |"));
        stored.rps("Cleo", 1, 1);
        assertThat(historyRows(151).subList(0, 3))
                .zipSatisfy(
                        List.of("Ana v Ben | 1 |", "Cleo v Random | 1 |", "Ana v Ben | 2 |"),
                        (row, part) -> assertThat(row).contains(part));

        click("Round");
        until(() -> String.valueOf(roundAt(0)).contains("Ben | 150 |"));
        click("Round");
        until(() -> String.valueOf(roundAt(0)).contains("Ben | 1 |"));
        assertThat(onFx(() -> rounds().getSortOrder().get(0).getText())).isEqualTo("Round");
    }

    @Test
    void selectingAllIsBoundedAndCopiesForASpreadsheet() {
        stored.dice("Ana", "Ben", 2_500, 2_500, 1);
        robot.clickOn("#place-history");
        historyRows(2_500);

        robot.type(KeyCode.RIGHT).push(KeyCode.SHORTCUT, KeyCode.A);
        see("At most 1,000 rows can be selected.*");
        robot.push(KeyCode.SHORTCUT, KeyCode.C);
        see("Copied 1,000 rows.*");

        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                .hasLineCount(1_001)
                .contains("\t2500\tAna\tBen\t", "\t1501\tAna\tBen\t");
    }

    @Test
    void anUnfinishedMatchIsResumedFromItsRow() {
        stored.dice("Ana", "Ben", 9, 2, 1);
        robot.clickOn("#place-history");
        click("Ana v Ben");
        see("Resume");
        robot.type(KeyCode.U);
        see("Round 3\nof 9");
    }

    @Test
    void aLoadThatEndsAfterThePlayerHasMovedOnTakesOverNothingAndLetsItsMatchGo() {
        String id = stored.dice("Ana", "Ben", 9, 2, 1);
        CompletableFuture<Match<?, ?, ?>> slow = new CompletableFuture<>();
        List<Match<?, ?, ?>> shown = new ArrayList<>();
        robot.interact(() -> wiring().navigator().whenLoaded("resume", () -> slow, shown::add));
        robot.clickOn("#place-settings");

        slow.complete(wiring().services().matches().resume(id).join());

        until(() -> wiring().services().matches().resumable("dice").join().isPresent());
        assertThat(shown).isEmpty();
    }

    @Test
    void theCardFollowsTheHighlightAsRowsAreAddedToItAndTakenAway() {
        stored.dice("Ana", "Ben", 1, 1, 1);
        stored.dice("Cleo", "Dev", 2, 2, 1);
        robot.clickOn("#place-history");
        click("Ana v Ben");
        historyRows(1);

        robot.press(KeyCode.SHORTCUT);
        click("Cleo v Dev");
        historyRows(2);
        robot.sleep(600);
        click("Cleo v Dev");
        robot.release(KeyCode.SHORTCUT);

        assertThat(historyRows(1).get(0)).doesNotContain("Cleo", "Dev");
    }

    @Test
    void aColumnThatThePlayerHidStaysHidden() {
        stored.dice("Ana", "Ben", 1, 1, 1);
        robot.clickOn("#place-history");
        historyRows(1);
        robot.interact(() -> rounds().getColumns().get(0).setVisible(false));
        // A binding that nothing holds would be collected here.
        System.gc();

        click("Ana v Ben");
        see("Stake");

        assertThat(onFx(() -> rounds().getVisibleLeafColumn(0).getText())).isEqualTo("Round");
    }
}
