package parlour.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the player something, or has them choose a file. A chooser's answer is empty if they cancel it. */
public interface Dialogs {
    /** Files that end in {@code suffix}. */
    record FileKind(String name, String suffix) {}

    /** Returns at once. The action of the choice that the player makes runs later. */
    void ask(Question question);

    Optional<Path> chooseFolder(String title);

    Optional<Path> chooseFileToOpen(String title, FileKind kind);

    List<Path> chooseFilesToOpen(String title, FileKind kind);

    /** {@code name} is without the suffix. */
    Optional<Path> chooseFileToSave(String title, FileKind kind, String name);
}
