package parlour.games.texty.ui;

import java.util.List;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.ui.Screen;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;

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
        match.endWith(new TextyEnding(match.as(TextyRules.class), setup));
        return new TextyView(
                new TextyViewModel(match.as(TextyRules.class), false),
                context.services().scheduler());
    }

    @Override
    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return List.of(KeyBinding.listed(context.words().say("key.type"), "A–Z").hinted());
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }
}
