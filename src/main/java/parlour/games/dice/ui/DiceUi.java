package parlour.games.dice.ui;

import java.util.List;
import javafx.scene.Node;
import parlour.games.dice.DiceRules;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.QuickStart;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;

/** Dice's screens. */
public final class DiceUi implements GameUi {
    private final GameContext context;
    private final DiceSetupViewModel setup;

    public DiceUi(GameContext context) {
        this.context = context;
        setup = new DiceSetupViewModel(context);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new DiceSetupView(setup);
    }

    @Override
    public Screen play(MatchViewModel<?, ?, ?> match) {
        return new DiceView(new DiceViewModel(match.as(DiceRules.class), context));
    }

    @Override
    public List<QuickStart> quickStarts() {
        return QuickStart.oneOrTwoPlayers(setup.players(), DiceRules.COMPUTER.name());
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }
}
