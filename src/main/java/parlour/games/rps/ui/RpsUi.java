package parlour.games.rps.ui;

import java.util.Optional;
import javafx.scene.Node;
import parlour.games.rps.RpsRules;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Scissor Stone Cloth's screens. */
public final class RpsUi implements GameUi {
    private final Venue venue;
    private final RpsSetupViewModel setup;

    public RpsUi(Venue venue) {
        this.venue = venue;
        setup = new RpsSetupViewModel(venue);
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
