package parlour.games.texty.editor.ui.parts;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** What one of the editor's tabs shows, and what the editor's keys ask of it. */
public abstract class EditorTab extends HBox {
    /** Controls to stand beside the tabs' own buttons. */
    public List<Node> tools() {
        return List.of();
    }

    /** As {@link KeyHints} reads them. */
    public abstract String keys();

    public abstract void takeFocus();

    /** Returns whether there was anything for Esc to cancel. */
    public boolean escape() {
        return false;
    }

    public void add() {}

    public void duplicate() {}

    public void find() {}
}
