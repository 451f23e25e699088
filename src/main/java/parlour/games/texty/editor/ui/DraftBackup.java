package parlour.games.texty.editor.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.games.texty.editor.Recovery;
import parlour.ui.LatestTask;
import parlour.ui.Notices;
import parlour.ui.Tasks;
import parlour.words.Words;

/** Keeps a copy of unsaved work against a crash, in the background. */
final class DraftBackup {
    private final Recovery recovery;
    private final Path folder;
    private final Tasks disk;
    private final LatestTask writing;
    private final Notices notices;
    private final Words words;
    private boolean failing;

    DraftBackup(Path folder, Tasks disk, Notices notices, Words words) {
        this.folder = folder;
        this.disk = disk;
        this.notices = notices;
        this.words = words;
        recovery = new Recovery(folder);
        writing = new LatestTask(disk);
    }

    void recover(Consumer<Optional<Recovery.Kept>> use) {
        disk.run(recovery::claim, use, failure -> {
            if (failure instanceof IOException) {
                warn(failure);
            } else {
                notices.post(words.say("draft.damaged", folder));
            }
            use.accept(Optional.empty());
        });
    }

    /** Empty when there is no unsaved work. */
    void keep(Optional<Recovery.Kept> work) {
        writing.start(
                monitor -> {
                    if (work.isPresent()) {
                        recovery.keep(work.get());
                    } else {
                        recovery.clear();
                    }
                    return work.isPresent();
                },
                written -> failing &= !written,
                this::warn);
    }

    /** Runs once the disk has caught up, for whatever may end the program. */
    void afterwards(Runnable action) {
        disk.run(() -> action, Runnable::run);
    }

    void close() {
        disk.run(
                () -> {
                    recovery.close();
                    return true;
                },
                closed -> {},
                this::warn);
    }

    private void warn(Throwable failure) {
        if (!failing) {
            failing = true;
            notices.post(words.say("draft.notKept", FailureText.of(failure, words)));
        }
    }
}
