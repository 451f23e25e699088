package parlour.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** For menus that are filled as they open. */
public final class Menus {
    private Menus() {}

    /** The text may be a name, whose underscores are its own. */
    public static MenuItem item(String text, @Nullable Node graphic, Runnable action) {
        MenuItem item = new MenuItem(text, graphic);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
