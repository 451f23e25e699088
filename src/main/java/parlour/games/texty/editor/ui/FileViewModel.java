package parlour.games.texty.editor.ui;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.PackList;
import parlour.games.texty.pack.PackStore;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.ui.Services;
import parlour.ui.Tasks;
import parlour.words.Words;

/** Opens, saves and exports the draft, and asks before anything would be lost. */
final class FileViewModel {
    private static final int MOST_NAMED = 5;

    /** The new stamps, unless files that have changed stood in the way. */
    private record Attempt(List<String> changed, Map<String, String> stamps) {}

    private final DraftViewModel draft;
    private final Dialogs dialogs;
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
                    ask(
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
        dialogs.chooseFileToOpen(words.say("pack.chooseZip"), zipFiles()).ifPresent(this::open);
    }

    /** It is read after the question, whose answer may be to save this very pack. */
    void open(Path pack) {
        afterSaving(() -> disk.run(
                () -> Map.entry(PackStore.open(pack), Files.isDirectory(pack)),
                found -> {
                    PackStore.Opened opened = found.getKey();
                    begin(
                            opened.draft(),
                            found.getValue() ? Origin.in(pack, opened.stamps()) : Origin.unsaved(PackList.nameOf(pack)),
                            !opened.mended());
                    host.opened(pack);
                    if (opened.mended()) {
                        ask(words.say("mended.title"), words.say("mended.body"));
                    }
                },
                failed("failed.open")));
    }

    void save() {
        save(() -> {});
    }

    void saveAs() {
        saveAs(() -> {});
    }

    void export() {
        int problems = draft.problemsProperty().get().size();
        if (problems == 0) {
            exportAsItIs();
        } else {
            ask(
                    words.say("faulty.title", problems),
                    words.say("faulty.body"),
                    choice("faulty.show", draft::goToNextProblem),
                    choice("faulty.export", this::exportAsItIs));
        }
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
            ask(
                    words.say("leave.title", origin.get().name()),
                    words.say("leave.body"),
                    choice("leave.save", () -> save(() -> afterSaving(then))),
                    choice("leave.discard", then));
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
            origin.get().folder().ifPresentOrElse(folder -> write(folder, false, then), () -> saveAs(then));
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
            failed("failed.save").accept(unspeakable);
            return;
        }
        write(folder, false, then);
    }

    private void write(Path folder, boolean replacing, Runnable then) {
        Draft written = draft.get();
        boolean home = origin.get().folder().equals(Optional.of(folder));
        Map<String, String> known = home ? origin.get().stamps() : Map.of();
        writing = true;
        disk.run(
                () -> {
                    List<String> changed = replacing ? List.of() : PackStore.changedSince(folder, known);
                    return new Attempt(changed, changed.isEmpty() ? PackStore.save(written, folder) : known);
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
                        ask(
                                words.say("exists.title", PackList.nameOf(folder)),
                                words.say("exists.body", folder),
                                choice("exists.rename", () -> saveAs(then)),
                                choice("exists.replace", () -> write(folder, true, then)));
                    }
                },
                failure -> {
                    writing = false;
                    ask(
                            words.say("failed.save"),
                            words.say("failed.kept", FailureText.of(failure, words)),
                            choice("changed.copy", () -> saveAs(then)));
                });
    }

    private void askAboutChanges(Path folder, List<String> files, Runnable then) {
        String named = String.join(", ", files.subList(0, Math.min(MOST_NAMED, files.size())));
        ask(
                words.say("changed.title"),
                words.say("changed.body", named, Math.max(0, files.size() - MOST_NAMED)),
                choice("changed.copy", () -> saveAs(then)),
                choice("changed.load", () -> reload(folder)),
                choice("changed.replace", () -> write(folder, true, then)));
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
                failed("failed.open"));
    }

    private void exportAsItIs() {
        Draft written = draft.get();
        dialogs.chooseFileToSave(
                        words.say("pack.export"), zipFiles(), origin.get().name())
                .ifPresent(chosen -> disk.run(
                        () -> {
                            // The dialog asked about replacing the name that was typed, and no other.
                            Path suffixed = chosen.resolveSibling(chosen.getFileName() + Archive.SUFFIX);
                            Path zip = Archive.isNamed(chosen) || Files.exists(suffixed) ? chosen : suffixed;
                            PackStore.export(written, zip);
                            return zip;
                        },
                        zip -> ask(words.say("exported.title"), words.say("exported.body", zip)),
                        failed("failed.export")));
    }

    private Consumer<Throwable> failed(String key) {
        return failure -> ask(words.say(key), FailureText.of(failure, words));
    }

    private void ask(String title, String body, Question.Choice... choices) {
        dialogs.ask(Question.of(title, body, choices));
    }

    private Question.Choice choice(String key, Runnable action) {
        return Question.Choice.of(words.say(key), action);
    }

    private Dialogs.FileKind zipFiles() {
        return new Dialogs.FileKind(words.say("pack.zip"), Archive.SUFFIX);
    }
}
