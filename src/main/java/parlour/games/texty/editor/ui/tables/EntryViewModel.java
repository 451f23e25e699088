package parlour.games.texty.editor.ui.tables;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.Sprites;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.TableKind;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** What stands beside a table: the selected entry's prose as the game tells it, its picture, and a trial of its answers. */
public final class EntryViewModel {
    /** What the game would make of an answer. */
    public enum Verdict {
        UNTRIED,
        RIGHT,
        WRONG,
        UNFINISHED
    }

    private static final int WHITE = 15;

    private final SheetViewModel sheet;
    private final DraftViewModel draft;
    private final ReadOnlyObjectWrapper<Optional<Spot>> prose = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper text = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<List<Line>> told = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<Artwork>> picture = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final StringProperty guess = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<Verdict> verdict = new ReadOnlyObjectWrapper<>(Verdict.UNTRIED);

    public EntryViewModel(SheetViewModel sheet) {
        this.sheet = sheet;
        draft = sheet.draft();
        sheet.selectedProperty().subscribe(spot -> refresh());
        draft.draftProperty().subscribe(now -> refresh());
        draft.inspectionProperty().subscribe(found -> judge());
        guess.subscribe(typed -> judge());
    }

    /** The selected cell if it holds prose, or else the row's first that does. */
    ReadOnlyObjectProperty<Optional<Spot>> proseProperty() {
        return prose.getReadOnlyProperty();
    }

    ReadOnlyStringProperty textProperty() {
        return text.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<List<Line>> toldProperty() {
        return told.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<Artwork>> pictureProperty() {
        return picture.getReadOnlyProperty();
    }

    public StringProperty guessProperty() {
        return guess;
    }

    public ReadOnlyObjectProperty<Verdict> verdictProperty() {
        return verdict.getReadOnlyProperty();
    }

    /** The colour in which the game begins the prose. */
    int usualColour() {
        return prose.get().flatMap(spot -> sheet.columnAt(spot.column())).equals(Optional.of(Column.QUESTION))
                ? WHITE
                : Span.GREY;
    }

    public void type(String typed) {
        prose.get().ifPresent(spot -> sheet.type(spot.row(), spot.column(), typed));
    }

    /** Goes to the monster's own sprite. One that has none is given a copy of the built-in one it chose, or a blank. */
    public void paint() {
        sheet.selection().map(Spot::row).ifPresent(row -> {
            Draft now = draft.get();
            String name = now.ownSpriteOf(row)
                    .orElseGet(() -> Sprites.freshName(now, sheet.sheet().cell(row, Column.NAME)));
            if (!now.sprites().containsKey(name)) {
                Artwork start = now.pictureOf(row)
                        .filter(chosen ->
                                !sheet.sheet().cell(row, Column.SPRITE).isBlank())
                        .orElseGet(Sprites::blank);
                draft.make(
                        Sprites.givenTo(now.withSprite(name, start), List.of(row), name),
                        Spot.cell(TableKind.MONSTERS, row, sheet.sheet().placeOf(Column.SPRITE)));
            }
            draft.go(Spot.frame(name, 0));
        });
    }

    private void refresh() {
        prose.set(sheet.selection()
                .flatMap(spot -> IntStream.concat(
                                IntStream.of(spot.column()),
                                IntStream.range(0, sheet.sheet().header().size()))
                        .filter(place -> place < sheet.sheet().header().size()
                                && sheet.columnAt(place).filter(Column::isProse).isPresent())
                        .mapToObj(place -> Spot.cell(sheet.tableKind(), spot.row(), place))
                        .findFirst()));
        text.set(prose.get().map(spot -> sheet.text(spot.row(), spot.column())).orElse(""));
        told.set(prose.get().map(this::tell).orElse(List.of()));
        picture.set(sheet.selection()
                .filter(spot -> sheet.tableKind() == TableKind.MONSTERS)
                .flatMap(spot -> draft.get().pictureOf(spot.row())));
        judge();
    }

    private List<Line> tell(Spot spot) {
        String coded = sheet.sheet().prose(spot.row(), spot.column());
        boolean several = sheet.columnAt(spot.column()).filter(Column::repeats).isPresent();
        return (several ? Stream.of(coded.split("\\|")) : Stream.of(coded))
                .flatMap(each -> Line.parse(usualColour(), each.strip()).stream())
                .toList();
    }

    private void judge() {
        Optional<Riddle> riddle = draft.inspectionProperty()
                .get()
                .map(found -> found.riddles().get(sheet.selectedProperty().get().row()));
        verdict.set(
                guess.get().isBlank()
                        ? Verdict.UNTRIED
                        : riddle.map(asked -> Marking.accepts(Marking.LATEST, asked, guess.get())
                                        ? Verdict.RIGHT
                                        : Verdict.WRONG)
                                .orElse(Verdict.UNFINISHED));
    }
}
