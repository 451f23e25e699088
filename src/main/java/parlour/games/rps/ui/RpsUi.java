package parlour.games.rps.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.TwoPlayerRules;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Showdown;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.TwoPlayerEngine;
import parlour.ui.Screen;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.QuickStart;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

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
        if (match.current().header().rules() instanceof TwoPlayerRules) {
            MatchViewModel<RpsSetup, Throw, TwoPlayerEngine> two = match.as(TwoPlayerRules.class);
            match.endWith(new RpsEnding(
                    two,
                    () -> two.current().engine().rounds().stream().map(Showdown::round),
                    Optional.empty(),
                    setup.players()));
            return new TwoPlayerView(
                    new TwoPlayerViewModel(two, context.services().scheduler()));
        }
        MatchViewModel<RpsSetup, RpsInput, RpsEngine> one = match.as(RpsRules.class);
        RpsViewModel model = new RpsViewModel(
                one,
                context.services().settings().flag("rps.why", false),
                context.services().tasks());
        match.endWith(new RpsEnding(
                one,
                () -> one.current().engine().exchanges().stream().map(Exchange::round),
                Optional.of(model.guessing().guesses()),
                setup.players()));
        return new RpsView(model);
    }

    @Override
    public List<QuickStart> quickStarts() {
        return QuickStart.oneOrTwoPlayers(setup::players, () -> RpsSetupViewModel.FIRST_OPPONENT);
    }

    @Override
    public ObservableValue<Words> rules(Words usual) {
        return setup.kind().map(kind -> kind.isPresent() ? usual : twoPlayerRules(usual));
    }

    @Override
    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return Stream.of(RpsAction.values())
                .map(action -> KeyBinding.listed(
                                context.words().say("key.throw"),
                                plan.rules() instanceof TwoPlayerRules
                                        ? TwoPlayerViewModel.key(seat, action)
                                        : action.key())
                        .onPad(action.pad)
                        .hinted())
                .toList();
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

    static Words twoPlayerRules(Words usual) {
        return usual.with("parlour.games.rps.twoPlayers");
    }
}
