package parlour.games.texty.editor.ui;

import java.nio.file.Path;
import java.util.Optional;

/** The system's dialogs, each empty if the player cancels it. */
interface Pickers {
    Optional<Path> folder(String title);

    Optional<Path> zipToOpen();

    Optional<Path> zipToSave(String name);
}
