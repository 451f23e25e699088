package parlour.games.texty.editor.ui.parts;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import parlour.ui.input.KeyBinding;

/** What one of the editor's tabs shows. */
public abstract class EditorTab extends HBox {
    /** Controls to stand beside the tabs' own buttons. */
    public List<Node> tools() {
        return List.of();
    }

    public List<KeyBinding> keys() {
        return List.of();
    }

    public abstract void takeFocus();

    /** Returns whether there was anything for Esc to cancel. */
    public boolean escape() {
        return false;
    }
}
