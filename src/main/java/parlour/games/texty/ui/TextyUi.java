package parlour.games.texty.ui;

import javafx.scene.Node;
import parlour.games.texty.TextyRules;
import parlour.games.texty.pack.Packs;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Texty's screens. */
public final class TextyUi implements GameUi {
    private final Venue venue;
    private final TextySetupViewModel setup;

    public TextyUi(Venue venue) {
        this.venue = venue;
        setup = new TextySetupViewModel(venue);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new TextySetupView(setup, () -> EditorDoor.open(venue, setup));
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
