package parlour.games.rps.ui;

import java.util.Optional;
import javafx.scene.Node;
import parlour.games.rps.RpsRules;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;

/** Scissor Stone Cloth's screens. */
public final class RpsUi implements GameUi {
    private final GameContext context;
    private final RpsSetupViewModel setup;

    public RpsUi(GameContext context) {
        this.context = context;
        setup = new RpsSetupViewModel(context);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new RpsSetupView(setup);
    }

    @Override
    public Screen play(MatchViewModel<?, ?, ?> match) {
        return new RpsView(new RpsViewModel(
                match.as(RpsRules.class),
                context.services().settings().flag("rps.why", false),
                context.services().tasks()));
    }

    @Override
    public Optional<Node> settings() {
        return Optional.of(new NamesView(
                context.words(), context.services().preferences().wordings().otherProperty(context.game())));
    }

    /** A round is two inputs. */
    @Override
    public double inputsPerSecond() {
        return 1.4;
    }
}
