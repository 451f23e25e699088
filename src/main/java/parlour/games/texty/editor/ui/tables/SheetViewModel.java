package parlour.games.texty.editor.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.games.texty.editor.FileNames;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.Spot;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;
import parlour.games.texty.pack.TraitWords;
import parlour.games.texty.text.Span;
import parlour.words.Words;

/** One table: which rows are listed, which cell is selected, and the changes that can be made there. */
public final class SheetViewModel {
    private final DraftViewModel draft;
    private final TableKind tableKind;
    private final Words words;
    private final StringProperty search = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<List<String>> header = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Integer>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Spot> selected;
    /** Each row as it is searched. An edit shares the rows that it leaves alone, so only its own is spelt out again. */
    private final Map<List<String>, String> plainRows = new WeakHashMap<>();

    private List<Optional<Column>> columns = List.of();

    public SheetViewModel(DraftViewModel draft, TableKind tableKind) {
        this.draft = draft;
        this.tableKind = tableKind;
        words = draft.words();
        selected = new ReadOnlyObjectWrapper<>(Spot.cell(tableKind, -1, 0));
        draft.draftProperty()
                .subscribe(now -> list(selected.get().row(), selected.get().column()));
        search.subscribe(text -> relist(selected.get().row(), selected.get().column()));
        draft.follow(spot -> {
            if (spot.section() == Section.of(tableKind)) {
                reveal(spot.row(), spot.column());
            }
        });
    }

    DraftViewModel draft() {
        return draft;
    }

    TableKind tableKind() {
        return tableKind;
    }

    Sheet sheet() {
        return draft.get().sheet(tableKind);
    }

    public StringProperty searchProperty() {
        return search;
    }

    ReadOnlyObjectProperty<List<String>> headerProperty() {
        return header.getReadOnlyProperty();
    }

    /** The sheet's rows that are listed. The selected one stays while it is typed in, whatever is being searched for. */
    public ReadOnlyObjectProperty<List<Integer>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Spot> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Empty if no row is listed. */
    public Optional<Spot> selection() {
        return Optional.of(selected.get())
                .filter(spot -> spot.row() >= 0
                        && spot.row() < sheet().rows().size()
                        && spot.column() < sheet().header().size());
    }

    Optional<Column> columnAt(int place) {
        return place < columns.size() ? columns.get(place) : Optional.empty();
    }

    /** The game's word for a column that it knows, with its number if it is one of several. */
    String title(int place) {
        return columnAt(place)
                .map(column -> {
                    int number = Column.numberIn(header.get().get(place));
                    String name = words.name("column", column);
                    return number > 0 ? words.say("column.numbered", name, number) : name;
                })
                .orElse(header.get().get(place));
    }

    /** What belongs in the selected column. */
    String help() {
        return selection()
                .map(spot -> columnAt(spot.column())
                        .map(column -> words.name("help." + tableKind, column))
                        .orElse(words.say("help.unknown")))
                .orElse("");
    }

    /** Empty for a cell that has just gone. */
    public String text(int row, int place) {
        Sheet sheet = sheet();
        return row < sheet.rows().size() && place < sheet.header().size() ? sheet.cell(row, place) : "";
    }

    /** What a cell that is chosen from a list may hold; nothing for one that is typed in. */
    List<String> choices(int place) {
        return switch (columnAt(place).orElse(Column.NAME)) {
            case KIND -> List.of("weapon", "armour", "potion", "key");
            case TRAIT, MARKING ->
                Stream.concat(Stream.of(""), TraitWords.choices(tableKind).stream())
                        .toList();
            case SPRITE ->
                Stream.of(
                                Stream.of(""),
                                draft.get().sprites().keySet().stream(),
                                Packs.builtIn().monsters().stream().map(Monster::sprite))
                        .flatMap(names -> names)
                        .distinct()
                        .toList();
            default -> List.of();
        };
    }

    /** A cell's text as the table shows it, on one line. */
    String shown(int place, String text) {
        return switch (columnAt(place).orElse(Column.NAME)) {
            case KIND -> Sheet.kind(text).map(kind -> words.name("kind", kind)).orElse(text);
            case SPRITE -> text.isEmpty() ? words.say("sprite.any") : text;
            default -> new Span(Span.GREY, text.replace("\n", " ¶ ")).text();
        };
    }

    /** What is wrong with a cell, or an empty string. */
    String problem(int row, int place) {
        Spot cell = Spot.cell(tableKind, row, place);
        return draft.problemsProperty().get().stream()
                .filter(problem -> problem.spot().equals(cell))
                .map(DraftViewModel.Problem::advice)
                .collect(Collectors.joining("\n"));
    }

    public void select(int row, int place) {
        if (!selected.get().equals(Spot.cell(tableKind, row, place))) {
            draft.endTyping();
            selected.set(Spot.cell(tableKind, row, place));
        }
    }

    public void type(int row, int place, String text) {
        draft.type(draft.get().with(sheet().withCell(row, place, text)), Spot.cell(tableKind, row, place));
    }

    /** A new entry at the end, as ready to play as one can be. */
    public void add() {
        Map<Column, String> cells = switch (tableKind) {
            case MONSTERS ->
                Map.of(Column.NAME, unusedName(words.say("new.monster")), Column.HP, "8", Column.ATTACK, "3");
            case ITEMS ->
                Map.of(Column.NAME, unusedName(words.say("new.item")), Column.VALUE, "3", Column.KIND, "weapon");
            case RIDDLES -> Map.of(Column.QUESTION, words.say("new.riddle"));
            case ROOMS -> Map.of(Column.DESCRIPTION, words.say("new.room"));
        };
        insert(sheet().rows().size(), sheet().newRow(cells));
    }

    public void duplicate() {
        selection().ifPresent(spot -> {
            List<String> copy = new ArrayList<>(sheet().rows().get(spot.row()));
            int name = columns.indexOf(Optional.of(Column.NAME));
            if (name >= 0) {
                copy.set(name, unusedName(copy.get(name)));
            }
            insert(spot.row() + 1, copy);
        });
    }

    public void delete() {
        selection().ifPresent(spot -> {
            draft.make(draft.get().with(sheet().withoutRow(spot.row())), spot);
            relist(spot.row(), spot.column());
        });
    }

    private void insert(int row, List<String> cells) {
        Spot spot =
                Spot.cell(tableKind, row, sheet().placeOf(tableKind.columns().get(0)));
        draft.make(draft.get().with(sheet().withRow(row, cells)), spot);
        reveal(row, spot.column());
    }

    private String unusedName(String name) {
        int place = sheet().placeOf(Column.NAME);
        Set<String> taken = sheet().rows().stream()
                .map(row -> Answers.plain(row.get(place)))
                .collect(Collectors.toSet());
        return FileNames.unused(name, " ", each -> taken.contains(Answers.plain(each)));
    }

    private void reveal(int row, int place) {
        if (row < 0 || row >= sheet().rows().size() || !sought().test(row)) {
            search.set("");
        }
        list(row, place);
    }

    /** Selects the nearest row that matches the search. */
    private void relist(int from, int place) {
        int count = sheet().rows().size();
        int row = IntStream.concat(
                        IntStream.range(Math.max(0, from), count),
                        IntStream.iterate(count - 1, each -> each >= 0, each -> each - 1))
                .filter(sought())
                .findFirst()
                .orElse(-1);
        list(row, place);
    }

    private void list(int wanted, int place) {
        Sheet sheet = sheet();
        if (!sheet.header().equals(header.get())) {
            columns = IntStream.range(0, sheet.header().size())
                    .mapToObj(sheet::columnAt)
                    .toList();
            header.set(sheet.header());
        }
        int row = Math.min(wanted, sheet.rows().size() - 1);
        List<Integer> listed = IntStream.range(0, sheet.rows().size())
                .filter(sought().or(each -> each == row))
                .boxed()
                .toList();
        rows.set(listed);
        selected.set(Spot.cell(
                tableKind, row < 0 && !listed.isEmpty() ? listed.get(0) : row, Math.min(place, columns.size() - 1)));
    }

    /** Whether a row matches the search. Punctuation counts only where there is nothing else to look for. */
    private IntPredicate sought() {
        String typed = search.get().strip();
        if (typed.isEmpty()) {
            return row -> true;
        }
        List<List<String>> all = sheet().rows();
        String letters = Answers.plain(typed);
        return letters.isEmpty()
                ? row -> all.get(row).stream().anyMatch(cell -> cell.contains(typed))
                : row -> plainRows
                        .computeIfAbsent(all.get(row), SheetViewModel::plain)
                        .contains(letters);
    }

    private static String plain(List<String> cells) {
        return cells.stream().map(Answers::plain).collect(Collectors.joining("\n"));
    }
}
