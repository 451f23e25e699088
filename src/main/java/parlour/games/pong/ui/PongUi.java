package parlour.games.pong.ui;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.ui.paint.Backdrops;
import parlour.games.pong.ui.paint.Painter;
import parlour.games.pong.ui.paint.Scenery;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.QuickStart;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Milestones;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

/** Pong's screens. */
public final class PongUi implements GameUi {
    private final Services services;
    private final PongSetupViewModel setup;
    private final KeysViewModel keys;
    private final ObjectProperty<Scenery> scenery;
    private final Backdrops backdrops = new Backdrops();

    public PongUi(GameContext context) {
        services = context.services();
        setup = new PongSetupViewModel(context);
        keys = new KeysViewModel(context.services().settings(), context.words());
        scenery = context.services().settings().choice("pong.background", Scenery.NEON);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new PongSetupView(setup, keys, scenery);
    }

    @Override
    public Node lobbyArt(Node usual) {
        return new ModePicture(setup.modeProperty(), usual);
    }

    @Override
    public Screen play(MatchViewModel<?, ?, ?> match) {
        PongViewModel model = new PongViewModel(match.as(PongRules.class), keys);
        match.endWith(new PongEnding(match.as(PongRules.class), setup.players()));
        Milestones.lookUpPersonalBest(match, services, model.scoreboard()::showBest);
        return new PongView(model, Painter.of(model.setup(), match.lineup().people(), scenery.get(), backdrops));
    }

    @Override
    public List<QuickStart> quickStarts() {
        return QuickStart.oneOrTwoPlayers(setup::playersForTwoBats, () -> PongSetupViewModel.USUAL_COMPUTER);
    }

    @Override
    public ObservableValue<Words> rules(Words usual) {
        return setup.modeProperty().map(mode -> rulesOf(mode, usual));
    }

    @Override
    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return keys.ownKeys(
                plan.lineup().people(), ((PongSetup) plan.setup()).limit().x() > 0, seat);
    }

    @Override
    public Optional<Node> settings() {
        return Optional.of(new KeysView(keys));
    }

    @Override
    public double inputsPerSecond() {
        return Field.TICKS_PER_SECOND;
    }

    static Words rulesOf(Mode mode, Words usual) {
        return mode == Mode.SURVIVAL ? usual.with("parlour.games.pong.survival") : usual;
    }
}
