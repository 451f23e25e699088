package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.games.dice.engine.DiceInput;
import parlour.match.Matches;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.storage.Stored;
import parlour.storage.folder.DataFolder;

class TroubleWindowIT extends WithWindow {
    @TempDir
    Path scratch;

    private Stage second;
    private WindowWiring troubled;

    @AfterEach
    void closeSecondWindow() {
        robot.interact(() -> {
            troubled.close();
            second.hide();
        });
    }

    @Test
    void anUnusableFolderIsToldOnceAndSavingPicksUpByItself() throws IOException {
        Path blocked = playWithoutAFolder();
        String notice =
                onFx(() -> troubled.services().notices().currentProperty().get());
        assertThat(notice).contains("not being saved", "it is a file", "--data-dir");

        Files.delete(blocked);
        until(() -> troubled.services().notices().currentProperty().get().isEmpty());
        try (Stored late = new Stored(blocked)) {
            assertThat(late.rounds()).hasSize(2);
            assertThat(late.folder.settings()).content().contains("tea=green");
        }
    }

    @Test
    void closingOnUnsavedRoundsAsksFirstAndTheyCanBeKeptAsFiles() throws IOException {
        playWithoutAFolder();
        robot.interact(() -> second.fireEvent(new WindowEvent(second, WindowEvent.WINDOW_CLOSE_REQUEST)));
        until(() -> dialogs().size() == 1);
        assertThat(second.isShowing()).isTrue();

        Path rescue = Files.createDirectory(scratch.resolve("rescue"));
        assertThat(troubled.services().matches().exportUnsaved(rescue).join()).isOne();
        stored.matches.importFile(rescue.toFile().listFiles()[0].toPath()).join();
        assertThat(stored.rounds()).hasSize(2);

        robot.interact(() -> robot.from(dialogs().get(0).getScene().getRoot())
                .lookup("Close anyway")
                .queryButton()
                .fire());
        until(() -> !second.isShowing());
    }

    @Test
    void anUnexpectedExceptionGivesOneDialogAndALog() {
        open(scratch);
        IllegalStateException bug = new IllegalStateException("a bug");
        robot.interact(() -> {
            troubled.crashHandler().uncaughtException(Thread.currentThread(), bug);
            troubled.services().notices().trouble(bug);
        });
        until(() -> dialogs().size() == 1);

        TextField log = onFx(() -> (TextField) dialogs().get(0).getScene().lookup(".text-field"));
        assertThat(Path.of(log.getText())).hasParent(scratch).content().containsOnlyOnce("a bug");
    }

    @Test
    void droppedFilesAreImportedOrRefusedEachOnItsOwn() throws IOException {
        Path good = home.resolve("good");
        stored.matches.export(stored.dice("Ana", "Ben", 3, 3, 1), good).join();
        Path bad = Files.writeString(home.resolve("bad"), "{");
        open(scratch);

        robot.interact(() -> troubled.drop().dropped(List.of(bad, good)));
        until(() -> second.getScene().lookup("#rounds") != null);
        assertThat(troubled.services().notices().currentProperty().get()).contains("cut short");
        assertThat(Run.of(scratch, "", "history").lines()).hasSize(4);
    }

    private Path playWithoutAFolder() throws IOException {
        Path blocked = Files.writeString(scratch.resolve("in the way"), "");
        open(blocked);
        robot.interact(() -> {
            troubled.services().settings().put("tea", "green");
            try (var match = troubled.services().matches().start(Plans.dice(Tape.ANA_AND_BEN, 5, 1))) {
                match.play(DiceInput.ROLL);
                match.play(DiceInput.ROLL);
            }
        });
        assertThat(troubled.services().matches().allSaved().join()).isFalse();
        until(() -> troubled.services().notices().notSaving());
        return blocked;
    }

    private void open(Path folder) {
        robot.interact(() -> {
            second = new Stage();
            troubled = new WindowWiring(
                    new WindowStorage(new DataFolder(folder)), second, address -> {}, Matches::freshSeed);
            second.show();
        });
    }

    private List<Window> dialogs() {
        return Window.getWindows().stream()
                .filter(window -> window instanceof Stage dialog && dialog.getOwner() == second)
                .toList();
    }
}
