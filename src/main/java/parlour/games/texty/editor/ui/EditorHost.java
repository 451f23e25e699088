package parlour.games.texty.editor.ui;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.Screen;
import parlour.ui.play.MatchViewModel;

/** What the editor takes from the rest of Texty, and tells it. */
public interface EditorHost {
    /** The game's own playing screen. */
    Screen play(MatchViewModel<TextySetup, Move, TextyEngine> match);

    Difficulty difficulty();

    int size();

    TextyMode mode();

    /** The player's packs, as last listed. */
    ObservableValue<List<Path>> packs();

    void opened(Path pack);

    void saved(Path pack);
}
