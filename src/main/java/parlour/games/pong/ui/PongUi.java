package parlour.games.pong.ui;

import javafx.scene.Node;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Pong's screens. */
public final class PongUi implements GameUi<PongSetup, Controls, PongEngine> {
    private final PongSetupViewModel setup;

    public PongUi(Venue venue) {
        setup = new PongSetupViewModel(venue);
    }

    @Override
    public SetupModel<PongSetup> setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new PongSetupView(setup);
    }

    @Override
    public Screen play(MatchViewModel<PongSetup, Controls, PongEngine> match) {
        return new PongView(new PongViewModel(match));
    }
}
