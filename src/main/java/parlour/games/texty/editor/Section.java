package parlour.games.texty.editor;

import java.util.Optional;
import java.util.stream.Stream;
import parlour.games.texty.pack.Layout;

/** The editor's tabs. */
public enum Section {
    MONSTERS,
    ITEMS,
    RIDDLES,
    ROOMS,
    SPRITES,
    BALANCE;

    public static Section of(Layout layout) {
        return valueOf(layout.name());
    }

    /** The table that it shows, if it shows one. */
    public Optional<Layout> layout() {
        return Stream.of(Layout.values()).filter(layout -> of(layout) == this).findFirst();
    }
}
