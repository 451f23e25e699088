package parlour.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Dialogs that a test answers. */
public final class FakeDialogs implements Dialogs {
    /** What every chooser gives. */
    public Optional<Path> picked = Optional.empty();

    private Question open;

    /** Empty if nothing is being asked. */
    public String question() {
        return open == null ? "" : open.title() + " / " + open.body();
    }

    public Optional<String> faultOf(String typed) {
        return open.field().orElseThrow().fault().apply(typed);
    }

    public void answer(String label) {
        answer(label, "");
    }

    public void answer(String label, String typed) {
        Question.Choice choice = open.choices().stream()
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
        open = null;
        choice.action().accept(typed);
    }

    @Override
    public void ask(Question question) {
        open = question;
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return picked;
    }

    @Override
    public Optional<Path> chooseFileToOpen(String title, FileKind kind) {
        return picked;
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, FileKind kind, String name) {
        return picked;
    }

    @Override
    public List<Path> chooseFilesToOpen(String title, FileKind kind) {
        return picked.stream().toList();
    }
}
