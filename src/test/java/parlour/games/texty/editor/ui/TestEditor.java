package parlour.games.texty.editor.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.editor.ui.painter.SpriteCanvasViewModel;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.TableKind;
import parlour.ui.OnFxThread;
import parlour.ui.Screen;
import parlour.ui.Tasks;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;

/** The editor's view-models with no window and no threads, and a stand-in for the lobby. */
final class TestEditor implements EditorHost {
    final EditorViewModel editor;
    final DraftViewModel draft;
    final FileViewModel files;
    final SpriteCanvasViewModel canvas;
    final List<Path> saved = new ArrayList<>();

    TestEditor(GameContext context) {
        editor = new EditorViewModel(
                context, new Tasks(OnFxThread::runAtOnce, context.services().notices()), this);
        draft = editor.draft();
        files = editor.files();
        canvas = new SpriteCanvasViewModel(editor.sprites());
        files.start();
    }

    void type(TableKind tableKind, int row, Column column, String text) {
        editor.sheet(tableKind).select(row, draft.get().sheet(tableKind).placeOf(column));
        editor.sheet(tableKind).type(row, draft.get().sheet(tableKind).placeOf(column), text);
    }

    @Override
    public Screen play(MatchViewModel<TextySetup, Move, TextyEngine> match) {
        throw new AssertionError("Only a view asks for a screen");
    }

    @Override
    public Difficulty difficulty() {
        return Difficulty.NORMAL;
    }

    @Override
    public int size() {
        return 3;
    }

    @Override
    public ObservableValue<List<Path>> packs() {
        return new SimpleObjectProperty<>(saved);
    }

    @Override
    public void opened(Path pack) {}

    @Override
    public void saved(Path pack) {
        saved.add(pack);
    }

    @Override
    public TextyMode mode() {
        return TextyMode.CLASSIC;
    }
}
