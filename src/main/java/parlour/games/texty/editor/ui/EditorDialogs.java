package parlour.games.texty.editor.ui;

import java.util.Collection;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import parlour.games.texty.editor.Origin;
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.OtherFiles;
import parlour.ui.Dialogs;
import parlour.ui.Question;
import parlour.ui.Tasks;
import parlour.words.Words;

/** Asks and tells about the editor's files, in its words. */
record EditorDialogs(Dialogs dialogs, Words words) {
    private static final int MOST_NAMED = 5;

    void ask(String title, String body, Question.Choice... choices) {
        dialogs.ask(Question.of(title, body, choices));
    }

    Question.Choice choice(String key, Runnable action) {
        return Question.Choice.of(words.say(key), action);
    }

    Consumer<Throwable> failed(String key) {
        return failure -> ask(words.say(key), FailureText.of(failure, words));
    }

    /** The first few by name, and how many more there are. */
    String named(Collection<String> files) {
        return words.say(
                "files",
                files.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")),
                Math.max(0, files.size() - MOST_NAMED));
    }

    /** Reads the pack's other files for a copy of it. If that fails, the author may go on without them. */
    void withOtherFiles(Origin origin, Tasks disk, Consumer<OtherFiles> then) {
        disk.run(
                () -> origin.source().map(OtherFiles::of).orElse(OtherFiles.NONE),
                then,
                failure -> ask(
                        words.say("others.failed"),
                        FailureText.of(failure, words),
                        choice("others.without", () -> then.accept(OtherFiles.NONE))));
    }

    Dialogs.FileKind zipFiles() {
        return new Dialogs.FileKind(words.say("pack.zip"), Archive.SUFFIX);
    }
}
