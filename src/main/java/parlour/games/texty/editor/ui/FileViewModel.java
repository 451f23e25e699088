package parlour.games.texty.editor.ui;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import parlour.games.texty.editor.FileNames;
import parlour.games.texty.editor.Origin;
import parlour.games.texty.editor.Recovery;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.OtherFiles;
import parlour.games.texty.pack.PackList;
import parlour.games.texty.pack.PackStore;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.ui.Tasks;
import parlour.words.Words;

/** Opens and saves the draft, and asks before anything would be lost. */
final class FileViewModel {

    /** The new stamps, unless files that have changed stood in the way. */
    private record Attempt(List<String> changed, Map<String, String> stamps) {}

    private final DraftViewModel draft;
    private final Dialogs dialogs;
    private final EditorDialogs asking;
    private final Tasks disk;
    private final EditorHost host;

    private final Words words;
    private final Path ownPacks;
    private final DraftBackup backup;
    private final ReadOnlyObjectWrapper<Origin> origin = new ReadOnlyObjectWrapper<>(Origin.unsaved(""));
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper();
    private final BooleanProperty choosing = new SimpleBooleanProperty();

    /** The draft that could be dropped with no loss; null if none could. */
    private @Nullable Draft safe;

    private boolean writing;

    FileViewModel(DraftViewModel draft, Services services, Tasks disk, EditorHost host, Path folder) {
        this.draft = draft;
        dialogs = services.dialogs();
        this.disk = disk;
        this.host = host;

        words = draft.words();
        asking = new EditorDialogs(dialogs, words);
        ownPacks = PackList.in(folder);
        backup = new DraftBackup(folder.resolve("drafts"), disk, services.notices(), words);
        draft.draftProperty().subscribe(this::changed);
    }

    ReadOnlyObjectProperty<Origin> originProperty() {
        return origin.getReadOnlyProperty();
    }

    ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** Whether there is a pack to edit yet. */
    ReadOnlyBooleanProperty openProperty() {
        return open.getReadOnlyProperty();
    }

    /** Whether the page that offers packs is showing. */
    BooleanProperty choosingProperty() {
        return choosing;
    }

    boolean unsaved() {
        return open.get() && !draft.get().equals(safe);
    }

    /** Goes on with work that a crash left behind, or else offers the packs. */
    void start() {
        backup.recover(left -> left.ifPresentOrElse(
                work -> {
                    begin(work.draft(), work.origin(), false);
                    asking.ask(
                            words.say("recovered.title"),
                            words.say("recovered.body", work.origin().name()));
                },
                () -> choosing.set(true)));
    }

    void showPacks() {
        choosing.set(true);
    }

    void startEmpty() {
        afterSaving(() -> begin(Draft.empty(), Origin.unsaved(words.say("pack.untitled")), true));
    }

    void startFromBuiltIn() {
        disk.run(
                Draft::ofBuiltIn,
                copy -> afterSaving(() -> begin(copy, Origin.unsaved(words.say("pack.untitled")), true)));
    }

    void openFolder() {
        dialogs.chooseFolder(words.say("pack.chooseFolder")).ifPresent(this::open);
    }

    void openZip() {
        dialogs.chooseFileToOpen(words.say("pack.chooseZip"), asking.zipFiles()).ifPresent(this::open);
    }

    /** It is read after the question, whose answer may be to save this very pack. */
    void open(Path pack) {
        afterSaving(() -> disk.run(
                () -> Map.entry(PackStore.open(pack), Files.isDirectory(pack)),
                found -> {
                    PackStore.Opened opened = found.getKey();
                    begin(
                            opened.draft(),
                            found.getValue() ? Origin.in(pack, opened.stamps()) : Origin.zipped(pack),
                            !opened.mended());
                    host.opened(pack);
                    tellHowItWasRead(opened);
                },
                asking.failed("failed.open")));
    }

    void save() {
        save(() -> {});
    }

    void saveAs() {
        saveAs(() -> {});
    }

    void export() {
        new PackExporter(draft, origin.get(), asking, disk).export();
    }

    /** As {@link parlour.ui.Screen#mayLeave}. */
    boolean mayLeave(Runnable retry) {
        if (!unsaved()) {
            return true;
        }
        afterSaving(() -> {
            markSafe(draft.get());
            backup.afterwards(retry);
        });
        return false;
    }

    void close() {
        backup.close();
    }

    /** Goes on once there is nothing to lose, or the player has chosen to lose it. */
    private void afterSaving(Runnable then) {
        if (unsaved()) {
            asking.ask(
                    words.say("leave.title", origin.get().name()),
                    words.say("leave.body"),
                    asking.choice("leave.save", () -> save(() -> afterSaving(then))),
                    asking.choice("leave.discard", then));
        } else {
            then.run();
        }
    }

    private void begin(Draft start, Origin from, boolean nothingToLose) {
        safe = nothingToLose ? start : null;
        origin.set(from);
        draft.begin(start);
        open.set(true);
        choosing.set(false);
        changed();
    }

    private void tellHowItWasRead(PackStore.Opened opened) {
        String encodings = opened.encodings().entrySet().stream()
                .map(file -> words.say(
                        "encoding.file", file.getKey(), file.getValue().name()))
                .collect(Collectors.joining("\n"));
        String read = encodings.isEmpty() ? "" : words.say("encoding.body", encodings);
        if (opened.mended()) {
            asking.ask(words.say("mended.title"), (words.say("mended.body") + "\n\n" + read).strip());
        } else if (!read.isEmpty()) {
            asking.ask(words.say("encoding.title"), read);
        }
    }

    private void markSafe(Draft stored) {
        safe = stored;
        changed();
    }

    private void changed() {
        if (open.get()) {
            status.set(words.say(
                    unsaved() ? "status.unsaved" : origin.get().folder().isPresent() ? "status.saved" : "status.new"));
            backup.keep(
                    Optional.of(new Recovery.Kept(draft.get(), origin.get())).filter(work -> unsaved()));
        }
    }

    private void save(Runnable then) {
        if (writing) {
            // With the stamps that the save under way will leave.
            backup.afterwards(() -> save(then));
        } else {
            origin.get()
                    .folder()
                    .ifPresentOrElse(folder -> write(folder, OtherFiles.NONE, false, then), () -> saveAs(then));
        }
    }

    private void saveAs(Runnable then) {
        dialogs.ask(Question.of(
                        words.say("name.title"),
                        words.say("name.body"),
                        Question.Choice.withText(words.say("name.save"), name -> writeIn(ownPacks, name, then)),
                        Question.Choice.withText(
                                words.say("name.elsewhere"),
                                name -> dialogs.chooseFolder(words.say("name.where", name))
                                        .ifPresent(parent -> writeIn(parent, name, then))))
                .askingFor(origin.get().name(), name -> FileNames.fault(name).map(words::say)));
    }

    private void writeIn(Path parent, String name, Runnable then) {
        Path folder;
        try {
            folder = parent.resolve(name);
        } catch (InvalidPathException unspeakable) {
            asking.failed("failed.save").accept(unspeakable);
            return;
        }
        asking.withOtherFiles(origin.get(), disk, others -> write(folder, others, false, then));
    }

    private void write(Path folder, OtherFiles others, boolean replacing, Runnable then) {
        Draft written = draft.get();
        boolean home = origin.get().folder().equals(Optional.of(folder));
        Map<String, String> known = home ? origin.get().stamps() : Map.of();
        writing = true;
        disk.run(
                () -> {
                    List<String> changed = new ArrayList<>();
                    if (!replacing) {
                        changed.addAll(PackStore.changedSince(folder, known));
                        changed.addAll(others.clashesIn(folder));
                    }
                    if (!changed.isEmpty()) {
                        return new Attempt(changed, known);
                    }
                    Map<String, String> stamps = PackStore.save(written, folder);
                    if (!home) {
                        others.copyTo(folder);
                    }
                    return new Attempt(changed, stamps);
                },
                attempt -> {
                    writing = false;
                    if (attempt.changed().isEmpty()) {
                        origin.set(Origin.in(folder, attempt.stamps()));
                        markSafe(written);
                        host.saved(folder);
                        then.run();
                    } else if (home) {
                        askAboutChanges(folder, attempt.changed(), then);
                    } else {
                        asking.ask(
                                words.say("exists.title", PackList.nameOf(folder)),
                                words.say("exists.body", folder),
                                asking.choice("exists.rename", () -> saveAs(then)),
                                asking.choice("exists.replace", () -> write(folder, others, true, then)));
                    }
                },
                failure -> {
                    writing = false;
                    asking.ask(
                            words.say("failed.save"),
                            words.say("failed.kept", FailureText.of(failure, words)),
                            asking.choice("changed.copy", () -> saveAs(then)));
                });
    }

    private void askAboutChanges(Path folder, List<String> files, Runnable then) {

        asking.ask(
                words.say("changed.title"),
                words.say("changed.body", asking.named(files)),
                asking.choice("changed.copy", () -> saveAs(then)),
                asking.choice("changed.load", () -> reload(folder)),
                asking.choice("changed.replace", () -> write(folder, OtherFiles.NONE, true, then)));
    }

    /** As an edit, so that undoing it brings back what was in the editor. */
    private void reload(Path folder) {
        disk.run(
                () -> PackStore.open(folder),
                opened -> {
                    origin.set(Origin.in(folder, opened.stamps()));
                    draft.make(opened.draft(), new Spot(draft.sectionProperty().get(), -1, 0, ""));
                    markSafe(opened.draft());
                },
                asking.failed("failed.open"));
    }
}
