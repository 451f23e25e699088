package parlour.games.texty.editor.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import parlour.games.texty.editor.Edits;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.ui.LatestTask;
import parlour.ui.Tasks;
import parlour.words.Words;

/** The draft that every tab edits, with its undoing, its problems and the place being looked at. */
public final class DraftViewModel {
    /** A fault in the editor's terms. */
    public record Problem(Spot spot, String place, String advice) {}

    private record Checked(Inspection found, List<Problem> problems) {}

    private static final int LONGEST_LABEL = 28;

    private final Words words;
    private final LatestTask checking;
    private final ReadOnlyObjectWrapper<Draft> draft = new ReadOnlyObjectWrapper<>(Draft.empty());
    private final ReadOnlyObjectWrapper<Optional<Inspection>> inspection =
            new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.MONSTERS);
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final List<Consumer<Spot>> followers = new ArrayList<>();
    private Edits edits = new Edits(draft.get());
    private int nextProblem;

    public DraftViewModel(Words words, Tasks tasks) {
        this.words = words;
        checking = new LatestTask(tasks);
    }

    public Words words() {
        return words;
    }

    public Draft get() {
        return edits.draft();
    }

    public ReadOnlyObjectProperty<Draft> draftProperty() {
        return draft.getReadOnlyProperty();
    }

    /** The latest that has finished, which may be a keystroke behind the draft. */
    public ReadOnlyObjectProperty<Optional<Inspection>> inspectionProperty() {
        return inspection.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<List<Problem>> problemsProperty() {
        return problems.getReadOnlyProperty();
    }

    public ObjectProperty<Section> sectionProperty() {
        return section;
    }

    public ReadOnlyBooleanProperty canUndoProperty() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedoProperty() {
        return canRedo.getReadOnlyProperty();
    }

    /** Another pack, with nothing to undo. */
    public void begin(Draft start) {
        edits = new Edits(start);
        publish();
        go(Spot.frame("", 0), false);
        Stream.of(TableKind.values())
                .forEach(tableKind -> go(Spot.cell(tableKind, 0, 0), tableKind == TableKind.MONSTERS));
    }

    /** One step to undo. */
    public void make(Draft next, Spot where) {
        make(next, where, where);
    }

    /** A step that moves the selection, as undoing and redoing it then do. */
    public void make(Draft next, Spot from, Spot to) {
        edits.make(next, from, to);
        publish();
    }

    /** A keystroke, which is undone with those before it in the same spot. */
    public void type(Draft next, Spot where) {
        edits.extend(next, where);
        publish();
    }

    public void endTyping() {
        edits.endRun();
    }

    public void undo() {
        edits.undo().ifPresent(this::showStep);
    }

    public void redo() {
        edits.redo().ifPresent(this::showStep);
    }

    /** Hears of each spot that is to be shown. */
    public void follow(Consumer<Spot> follower) {
        followers.add(follower);
    }

    public void go(Spot spot) {
        go(spot, true);
    }

    /** Goes round the problems, one at each call. */
    public void goToNextProblem() {
        if (!problems.get().isEmpty()) {
            go(problems.get().get(nextProblem++ % problems.get().size()).spot());
        }
    }

    private void go(Spot spot, boolean turnToIt) {
        if (turnToIt) {
            section.set(spot.section());
        }
        List.copyOf(followers).forEach(follower -> follower.accept(spot));
    }

    private void showStep(Spot spot) {
        publish();
        go(spot);
    }

    private void publish() {
        Draft now = edits.draft();
        draft.set(now);
        canUndo.set(edits.canUndo());
        canRedo.set(edits.canRedo());
        checking.start(monitor -> check(now), checked -> {
            inspection.set(Optional.of(checked.found()));
            problems.set(checked.problems());
        });
    }

    private Checked check(Draft subject) {
        Inspection found = Inspection.of(subject);
        return new Checked(
                found,
                found.findings().stream()
                        .map(finding -> problem(subject, finding))
                        .toList());
    }

    private Problem problem(Draft subject, Inspection.Finding finding) {
        Spot spot = Spot.of(finding);
        String entry = spot.section()
                .tableKind()
                .map(tableKind -> spot.row() < 0 ? "" : label(subject.sheet(tableKind), spot.row()))
                .orElse(spot.sprite());
        String tab = words.name("section", spot.section());
        return new Problem(
                spot,
                entry.isEmpty() ? tab : words.say("problem.place", tab, entry),
                spot.section() == Section.SPRITES
                        ? words.say("problem.sprite", finding.fault().advice())
                        : finding.fault().advice());
    }

    private String label(Sheet sheet, int row) {
        Column first = sheet.tableKind().columns().get(0);
        String cell = sheet.prose(row, sheet.placeOf(first));
        String text = Line.parse(Span.GREY, first.isProse() ? cell : Line.escape(cell))
                .get(0)
                .plain();
        if (text.codePointCount(0, text.length()) > LONGEST_LABEL) {
            return text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL)) + "…";
        }
        return text.isBlank() ? words.say("problem.row", row + 1) : text;
    }
}
