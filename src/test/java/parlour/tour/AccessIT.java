package parlour.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import parlour.storage.folder.DataFolder;

/** Every screen at the least size, in both themes, for names, keys, focus, contrast and clipped text. */
class AccessIT {
    @TempDir
    Path home;

    @Test
    void noScreenShutsAnyoneOut() throws Exception {
        FxToolkit.registerPrimaryStage();
        SampleHistory.play(home, 2);
        Files.writeString(new DataFolder(home).settings(), "format=1\nreduceMotion=true\nwindow=0 0 900 600\n");
        Set<String> faults = new TreeSet<>();
        try (WindowDriver window = new WindowDriver(home)) {

            for (String theme : List.of("Light", "Dark")) {
                Tour tour = new Tour(
                        window,
                        (name, front) -> window.ask(() -> AccessCheck.faultsOf(front))
                                .forEach(fault -> faults.add(name + ", " + theme + ": " + fault)));
                tour.theme(theme);
                tour.all();
            }
        }
        assertThat(String.join("\n", faults)).isEmpty();
    }

    @Test
    void theInspectionFindsEachKindOfFault() throws Exception {
        FxToolkit.registerPrimaryStage();
        List<String> faults = CompletableFuture.supplyAsync(
                        () -> {
                            Label faint = new Label("Faint and far too long for its room");
                            faint.setStyle("-fx-text-fill: #999; -fx-max-width: 80");
                            Region mute = new Region();
                            mute.setFocusTraversable(true);
                            Button remote = new Button("Remote");
                            remote.setFocusTraversable(false);
                            VBox root = new VBox(faint, mute, remote);
                            root.setStyle("-fx-background-color: white");
                            new Scene(root, 200, 100).snapshot(null);
                            return AccessCheck.faultsOf(root);
                        },
                        Platform::runLater)
                .join();
        assertThat(faults.toString())
                .contains(
                        "contrast 2.8",
                        "cut short",
                        "no accessible name",
                        "focus does not show",
                        "neither Tab nor a key");
    }
}
