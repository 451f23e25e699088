package parlour.games.texty.ui;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.TextyMode;
import parlour.ui.Screen;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameUi;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Milestones;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

/** Texty's screens. */
public final class TextyUi implements GameUi {
    private final GameContext context;
    private final TextySetupViewModel setup;

    public TextyUi(GameContext context) {
        this.context = context;
        setup = new TextySetupViewModel(context);
    }

    @Override
    public SetupModel setup() {
        return setup;
    }

    @Override
    public Node form() {
        return new TextySetupView(
                setup,
                () -> EditorLauncher.open(context, setup),
                () -> context.navigator()
                        .show(context.game(), new ReportView(new ReportViewModel(context, setup.pack()))));
    }

    @Override
    public Screen play(MatchViewModel<?, ?, ?> match) {
        match.endWith(new TextyEnding(match.as(TextyRules.class), setup));
        TextyViewModel model = new TextyViewModel(match.as(TextyRules.class), false);
        Milestones.lookUpPersonalBest(match, context.services(), model::showBest);
        return new TextyView(model, context.services().scheduler());
    }

    @Override
    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return List.of(KeyBinding.listed(context.words().say("key.type"), "A–Z").hinted());
    }

    @Override
    public ObservableValue<Words> rules(Words usual) {
        return setup.modeProperty().map(mode -> rulesOf(mode == TextyMode.ADVENTURE, usual));
    }

    @Override
    public double inputsPerSecond() {
        return 0.7;
    }

    static Words rulesOf(boolean adventure, Words usual) {
        return adventure ? usual.with("parlour.games.texty.adventureRules") : usual;
    }
}
