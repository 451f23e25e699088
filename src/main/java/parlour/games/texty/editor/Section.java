package parlour.games.texty.editor;

import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.texty.pack.TableKind;

/** The editor's tabs. */
public enum Section {
    MONSTERS,
    ITEMS,
    RIDDLES,
    ROOMS,
    SPRITES,
    BALANCE;

    public static Section of(TableKind tableKind) {
        return valueOf(tableKind.name());
    }

    /** The table that it shows, if it shows one. */
    public Optional<TableKind> tableKind() {
        return Stream.of(TableKind.values())
                .filter(tableKind -> of(tableKind) == this)
                .findFirst();
    }
}
