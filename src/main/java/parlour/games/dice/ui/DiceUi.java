package parlour.games.dice.ui;

import java.util.List;
import javafx.scene.Node;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.ui.Screen;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.QuickStart;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;

/** Dice's screens. */
public final class DiceUi implements GameUi<DiceSetup, DiceInput, DiceEngine> {
    private final Venue venue;
    private final DiceSetupViewModel setup;

    public DiceUi(Venue venue) {
        this.venue = venue;
        setup = new DiceSetupViewModel(venue);
    }

    @Override
    public SetupModel<DiceSetup> setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new DiceSetupView(setup);
    }

    @Override
    public Screen play(MatchViewModel<DiceSetup, DiceInput, DiceEngine> match) {
        return new DiceView(new DiceViewModel(match, venue));
    }

    @Override
    public List<QuickStart> quickStarts() {
        return QuickStart.oneOrTwoPlayers(setup.players(), DiceSetup.COMPUTER);
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }
}
