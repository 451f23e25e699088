package parlour.games.texty.ui;

import javafx.scene.Node;
import parlour.games.texty.TextyRules;
import parlour.games.texty.pack.Packs;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.GameContext;

/** Texty's screens. */
public final class TextyUi implements GameUi {
    private final GameContext context;
    private final TextySetupViewModel setup;

    public TextyUi(GameContext context) {
        this.context = context;
        setup = new TextySetupViewModel(context);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new TextySetupView(setup, () -> EditorLauncher.open(context, setup));
    }

    @Override
    public Screen play(MatchViewModel<?, ?, ?> match) {
        return new TextyView(new TextyViewModel(match.as(TextyRules.class)));
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }

    @Override
    public void prepare() {
        Packs.builtIn();
    }
}
