package parlour.games.texty.editor.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import parlour.games.texty.editor.Latest;
import parlour.games.texty.editor.Recovery;
import parlour.games.texty.editor.ui.parts.Crew;
import parlour.words.Words;

/** Keeps the crash draft up to date in the background. */
final class DraftBackup {
    private final Recovery recovery;
    private final Path folder;
    private final Crew crew;
    private final Words words;
    private final Executor writer;
    private boolean failing;

    DraftBackup(Path folder, Crew crew, Words words) {
        this.folder = folder;
        this.crew = crew;
        this.words = words;
        recovery = new Recovery(folder);
        writer = new Latest(crew.disk());
    }

    void recover(Consumer<Optional<Recovery.Kept>> use) {
        crew.run(crew.disk(), recovery::claim, use, failure -> {
            if (failure instanceof IOException) {
                warn(failure);
            } else {
                crew.notices().post(words.say("draft.damaged", folder));
            }
            use.accept(Optional.empty());
        });
    }

    /** Empty when there is no unsaved work. */
    void keep(Optional<Recovery.Kept> work) {
        crew.run(
                writer,
                () -> {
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
        crew.disk().execute(() -> crew.fx().execute(action));
    }

    void close() {
        crew.run(
                crew.disk(),
                () -> {
                    recovery.close();
                    return true;
                },
                closed -> {},
                this::warn);
    }

    private void warn(Exception failure) {
        if (!failing) {
            failing = true;
            crew.notices().post(words.say("draft.notKept", FailureText.of(failure, words)));
        }
    }
}
