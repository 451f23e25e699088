package parlour.games.texty.editor.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import parlour.games.texty.editor.Origin;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.OtherFiles;
import parlour.games.texty.pack.PackStore;
import parlour.ui.Tasks;

/** Writes the draft and its pack's other files as one zip file to give away. */
record PackExporter(DraftViewModel draft, Origin origin, EditorDialogs asking, Tasks disk) {
    void export() {
        int problems = draft.problemsProperty().get().size();
        if (problems == 0) {
            gather();
        } else {
            asking.ask(
                    say("faulty.title", problems),
                    say("faulty.body"),
                    asking.choice("faulty.show", draft::goToNextProblem),
                    asking.choice("faulty.export", this::gather));
        }
    }

    /** A folder may hold files that are not meant for anyone else, so the author sees them first. */
    private void gather() {
        asking.withOtherFiles(origin, disk, others -> {
            if (others.all().isEmpty() || origin.folder().isEmpty()) {
                write(others);
            } else {
                asking.ask(
                        say("others.title"),
                        say("others.body", asking.named(others.all().keySet())),
                        asking.choice("others.include", () -> write(others)),
                        asking.choice("others.without", () -> write(OtherFiles.NONE)));
            }
        });
    }

    private void write(OtherFiles others) {
        Draft written = draft.get();
        String name = origin.zip().isPresent() ? say("exported.name", origin.name()) : origin.name();
        asking.dialogs()
                .chooseFileToSave(say("pack.export"), asking.zipFiles(), name)
                .ifPresent(chosen -> disk.run(
                        () -> {
                            // The dialog asked about replacing the name that was typed, and no other.
                            Path suffixed = chosen.resolveSibling(chosen.getFileName() + Archive.SUFFIX);
                            Path zip = Archive.isNamed(chosen) || Files.exists(suffixed) ? chosen : suffixed;
                            PackStore.export(written, others, zip);
                            return zip;
                        },
                        zip -> asking.ask(say("exported.title"), say("exported.body", zip)),
                        asking.failed("failed.export")));
    }

    private String say(String key, Object... arguments) {
        return asking.words().say(key, arguments);
    }
}
