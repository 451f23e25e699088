package parlour.games.dice.ui;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.dice.DiceMode;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.Temper;
import parlour.ui.Screen;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.QuickStart;
import parlour.ui.play.MatchViewModel;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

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
        if (match.current().header().rules() instanceof PushRules) {
            match.endWith(new PushEnding(match.as(PushRules.class), setup));
            return new PushView(new PushViewModel(match.as(PushRules.class), context));
        }
        match.endWith(new DiceEnding(match.as(DiceRules.class)));
        return new DiceView(new DiceViewModel(match.as(DiceRules.class), context));
    }

    @Override
    public List<QuickStart> quickStarts() {
        return QuickStart.oneOrTwoPlayers(
                setup::players,
                () -> (setup.modeProperty().get() == DiceMode.PUSH ? Temper.TIMID.player() : DiceRules.COMPUTER)
                        .name());
    }

    @Override
    public ObservableValue<Words> rules(Words usual) {
        return setup.modeProperty().map(mode -> mode == DiceMode.PUSH ? pushRules(usual) : usual);
    }

    @Override
    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return List.of(
                KeyBinding.listed(context.words().say("roll"), PushAction.ROLL.key)
                        .onPad(PushAction.ROLL.pad)
                        .hinted(),
                KeyBinding.listed(context.words().say("push.bank", 0), PushAction.BANK.key)
                        .onPad(PushAction.BANK.pad)
                        .hinted()
                        .when(plan.rules() instanceof PushRules));
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }

    static Words pushRules(Words usual) {
        return usual.with("parlour.games.dice.push");
    }
}
