package parlour.games.texty.pack;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.core.Names;

/** The four tables of a pack: each one's file, and the columns that the game knows in it. */
public enum TableKind {
    MONSTERS("Monsters.txt", 3, 4),
    ITEMS("Items.txt", 3, 3),
    RIDDLES("Riddles.txt", 2, 2),
    ROOMS("Rooms.txt", 1, 1);

    /** Spreadsheets have endings of their own, and Windows hides the first of two. */
    private static final Pattern ENDING = Pattern.compile("(?i)(\\.(txt|csv|tsv)){1,2}$");

    private final String file;
    private final int required;
    private final int classic;

    TableKind(String file, int required, int classic) {
        this.file = file;
        this.required = required;
        this.classic = classic;
    }

    /** The table that a file could hold, in whatever letter case it is named. */
    public static Optional<TableKind> ofFile(String name) {
        String usual = ENDING.matcher(name).replaceFirst(".txt");
        return Stream.of(values())
                .filter(tableKind -> Names.same(tableKind.file, usual))
                .findFirst();
    }

    static boolean isUsualFile(String name) {
        return ofFile(name)
                .filter(tableKind -> Names.same(tableKind.file, name))
                .isPresent();
    }

    /** The names that could be this table's. One with another ending counts only if none has the usual one. */
    List<String> filesAmong(Collection<String> names) {
        List<String> all = names.stream()
                .filter(name -> ofFile(name).equals(Optional.of(this)))
                .toList();
        List<String> usual = all.stream().filter(TableKind::isUsualFile).toList();
        return usual.isEmpty() ? all : usual;
    }

    public String file() {
        return file;
    }

    public List<Column> columns() {
        return switch (this) {
            case MONSTERS ->
                List.of(Column.NAME, Column.HP, Column.ATTACK, Column.SPRITE, Column.TRAIT, Column.DESCRIPTION);
            case ITEMS -> List.of(Column.NAME, Column.VALUE, Column.KIND, Column.TRAIT, Column.DESCRIPTION);
            case RIDDLES -> List.of(Column.QUESTION, Column.ANSWER, Column.HINT, Column.MARKING);
            case ROOMS -> List.of(Column.DESCRIPTION);
        };
    }

    /** How many of the columns, from the first, a table must have. */
    int required() {
        return required;
    }

    /** How many of the columns, from the first, a table without a header has. */
    int classic() {
        return classic;
    }
}
