package parlour.ui.trouble;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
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
        for (Path file : files) {
            services.then(services.matches().importFile(file), match -> {
                // Showing the match says that it was added.
                if (!match.added()) {
                    services.notices().post(Words.shared().say("file.known", file.getFileName()));
                }
                navigator.rounds(match.game(), match.matchId());
            });
        }
    }
}
