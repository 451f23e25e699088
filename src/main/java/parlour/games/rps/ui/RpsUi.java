package parlour.games.rps.ui;

import java.util.Optional;
import javafx.scene.Node;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Scissor Stone Cloth's screens. */
public final class RpsUi implements GameUi<RpsSetup, Move, RpsEngine> {
    private final Venue venue;
    private final RpsSetupViewModel setup;

    public RpsUi(Venue venue) {
        this.venue = venue;
        setup = new RpsSetupViewModel(venue);
    }

    @Override
    public SetupModel<RpsSetup> setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new RpsSetupView(setup);
    }

    @Override
    public Screen play(MatchViewModel<RpsSetup, Move, RpsEngine> match) {
        return new RpsView(new RpsViewModel(
                match,
                venue.services().settings().flag("rps.why", false),
                venue.services().fx()));
    }

    @Override
    public Optional<Node> settings() {
        return Optional.of(new NamesView(
                venue.words(), venue.services().ambience().wordings().otherProperty(venue.game())));
    }

    /** A round is two inputs. */
    @Override
    public double inputsPerSecond() {
        return 1.4;
    }
}
