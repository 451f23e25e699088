package parlour.games.texty.pack;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.Names;

/** The four tables of a pack: each one's file, and the columns that the game knows in it. */
public enum TableKind {
    MONSTERS("Monsters.txt", 3, 4),
    ITEMS("Items.txt", 3, 3),
    RIDDLES("Riddles.txt", 2, 2),
    ROOMS("Rooms.txt", 1, 1);

    private final String file;
    private final int required;
    private final int classic;

    TableKind(String file, int required, int classic) {
        this.file = file;
        this.required = required;
        this.classic = classic;
    }

    /** The table that a file holds, in whatever letter case it is named. */
    public static Optional<TableKind> ofFile(String name) {
        return Stream.of(values())
                .filter(layout -> Names.same(layout.file, name))
                .findFirst();
    }

    public String file() {
        return file;
    }

    public List<Column> columns() {
        return switch (this) {
            case MONSTERS -> List.of(Column.NAME, Column.HP, Column.ATTACK, Column.SPRITE, Column.DESCRIPTION);
            case ITEMS -> List.of(Column.NAME, Column.VALUE, Column.KIND, Column.DESCRIPTION);
            case RIDDLES -> List.of(Column.QUESTION, Column.ANSWER, Column.HINT);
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

    /** One known heading is not enough where there could be two, since "question" may be a riddle's answer. */
    boolean isHeader(Row row) {
        long known = columns().stream()
                .filter(column -> row.cells().stream().anyMatch(column::isCalled))
                .count();
        return known >= Math.min(2, columns().size());
    }
}
