package parlour.games.texty.ui;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.editor.ui.EditorHost;
import parlour.games.texty.editor.ui.EditorView;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.engine.TextySetup;
import parlour.ui.Scheduler;
import parlour.ui.Screen;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;

/** Joins the editor to Texty's lobby. Nothing else refers to the editor, so its classes load only when it is opened. */
final class EditorLauncher implements EditorHost {
    private final Scheduler scheduler;
    private final TextySetupViewModel setup;

    private EditorLauncher(Scheduler scheduler, TextySetupViewModel setup) {
        this.scheduler = scheduler;
        this.setup = setup;
    }

    static void open(GameContext context, TextySetupViewModel setup) {
        context.navigator()
                .show(
                        context.game(),
                        new EditorView(
                                context, new EditorLauncher(context.services().scheduler(), setup)));
    }

    @Override
    public Screen play(MatchViewModel<TextySetup, Move, TextyEngine> match) {
        return new TextyView(new TextyViewModel(match, true), scheduler);
    }

    @Override
    public Difficulty difficulty() {
        return setup.difficultyProperty().get();
    }

    @Override
    public int size() {
        return setup.sizeProperty().get();
    }

    @Override
    public ObservableValue<List<Path>> packs() {
        return setup.pack().packsProperty();
    }

    @Override
    public void opened(Path pack) {
        setup.pack().list(pack);
    }

    @Override
    public void saved(Path pack) {
        setup.pack().chooseIfSound(pack);
    }

    @Override
    public TextyMode mode() {
        return setup.modeProperty().get();
    }
}
