package parlour.ui.trouble;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import parlour.match.Imported;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/** Imports the match files that are dropped anywhere on the window, and shows their rounds. */
public final class MatchDrop {
    private final Services services;
    private final Navigator navigator;

    public MatchDrop(Services services, Navigator navigator) {
        this.services = services;
        this.navigator = navigator;
    }

    public void acceptOn(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, drop -> {
            if (drop.getDragboard().hasFiles()) {
                dropped(drop.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .toList());
                drop.setDropCompleted(true);
                drop.consume();
            }
        });
    }

    /** Each file is taken or refused on its own. */
    public void dropped(List<Path> files) {
        navigator.whenLoaded(
                "import " + files,
                () -> importAll(files),
                last -> last.ifPresent(match -> navigator.showMatch(match.game(), match.matchId())));
    }

    /** Gives the last that was taken. */
    private CompletableFuture<Optional<Imported>> importAll(List<Path> files) {
        CompletableFuture<Optional<Imported>> last = CompletableFuture.completedFuture(Optional.empty());
        for (Path file : files) {
            CompletableFuture<Imported> importing = services.matches().importFile(file);
            services.tasks()
                    .run(
                            importing::join,
                            match -> {
                                // Showing the match says that it was added.
                                if (!match.added()) {
                                    services.notices().post(Words.shared().say("file.known", file.getFileName()));
                                }
                            },
                            services.notices()::refusal);
            last = last.thenCombine(
                    importing.handle((match, refused) -> Optional.ofNullable(match)),
                    (before, now) -> now.or(() -> before));
        }
        return last;
    }
}
