package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Item;

/**
 * A table as its author typed it, sound or not, with the columns that the game does not know.
 *
 * @param titles lines above the header
 * @param header has every column that the game knows
 * @param rows each as wide as the header
 */
public record Sheet(TableKind tableKind, List<String> titles, List<String> header, List<List<String>> rows) {
    /** What a text file cannot hold, or loses in reading: a zero, a byte-order mark and half a character. */
    private static final Pattern UNKEEPABLE = Pattern.compile("[\\x00\\uFEFF\\p{Cs}]");

    public Sheet {
        titles = List.copyOf(titles);
        header = List.copyOf(header);
        rows = rows.stream().map(List::copyOf).toList();
    }

    public static Sheet empty(TableKind tableKind) {
        List<String> header = tableKind.columns().stream()
                .flatMap(column -> column == Column.HINT
                        ? Stream.of(column.title() + " 1", column.title() + " 2")
                        : Stream.of(column.title()))
                .toList();
        return new Sheet(tableKind, List.of(), header, List.of());
    }

    /** The kind of item that a cell names. */
    public static Optional<Item.Kind> kind(String cell) {
        return switch (Answers.plain(cell)) {
            case "w", "weapon" -> Optional.of(Item.Kind.WEAPON);
            case "a", "armour", "armor" -> Optional.of(Item.Kind.ARMOUR);
            case "p", "potion" -> Optional.of(Item.Kind.POTION);
            case "k", "key" -> Optional.of(Item.Kind.KEY);
            default -> Optional.empty();
        };
    }

    /** A cell of prose as the game takes it, still with its colour codes. */
    public String prose(int row, int place) {
        return Text.prose(cell(row, place));
    }

    /** What the game takes the column at this place for, if anything. */
    public Optional<Column> columnAt(int place) {
        return new Headings(tableKind, header).columnAt(place);
    }

    /** The column's first place. */
    public int placeOf(Column column) {
        return Collections.min(new Headings(tableKind, header).places(column));
    }

    public String cell(int row, int place) {
        return rows.get(row).get(place);
    }

    public String cell(int row, Column column) {
        return cell(row, placeOf(column));
    }

    /** A row with these cells and no others. */
    public List<String> newRow(Map<Column, String> cells) {
        List<String> row = new ArrayList<>(Collections.nCopies(header.size(), ""));
        cells.forEach((column, text) -> row.set(placeOf(column), text));
        return row;
    }

    public Sheet withCell(int row, int place, String text) {
        return withCells(List.of(row), place, text);
    }

    /** The same text in each of these rows. */
    public Sheet withCells(List<Integer> chosen, int place, String text) {
        String kept =
                UNKEEPABLE.matcher(text).replaceAll("").replace("\r\n", "\n").replace('\r', '\n');
        return withRows(all -> chosen.forEach(row -> {
            List<String> cells = new ArrayList<>(all.get(row));
            cells.set(place, kept);
            all.set(row, cells);
        }));
    }

    public Sheet withRow(int at, List<String> cells) {
        return withRows(all -> all.add(at, cells));
    }

    public Sheet withoutRow(int at) {
        return withRows(all -> all.remove(at));
    }

    private Sheet withRows(Consumer<List<List<String>>> change) {
        List<List<String>> all = new ArrayList<>(rows);
        change.accept(all);
        return new Sheet(tableKind, titles, header, all);
    }
}
