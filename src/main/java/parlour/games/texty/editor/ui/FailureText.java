package parlour.games.texty.editor.ui;

import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.stream.Collectors;
import parlour.games.texty.pack.Fault;
import parlour.games.texty.pack.PackException;
import parlour.storage.folder.DataFolder;
import parlour.words.Words;

/** Says why a file could not be read or written. */
final class FailureText {
    private FailureText() {}

    static String of(Throwable failure, Words words) {
        if (failure instanceof PackException refused) {
            return refused.faults().stream().limit(5).map(Fault::describe).collect(Collectors.joining("\n"));
        }
        if (failure instanceof InvalidPathException path) {
            return words.say("failed.name", path.getInput());
        }
        String reason = DataFolder.reason(failure);
        return failure instanceof FileSystemException fault && fault.getFile() != null
                ? words.say("failed.file", Objects.requireNonNullElse(fault.getOtherFile(), fault.getFile()), reason)
                : words.say("failed.reason", reason);
    }
}
