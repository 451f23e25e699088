package parlour.app;

import java.util.List;
import parlour.core.Catalogue;
import parlour.games.dice.DicePresets;
import parlour.games.dice.DiceRules;
import parlour.games.dice.terminal.DiceCommands;
import parlour.games.dice.ui.DiceUi;
import parlour.games.pong.PongPresets;
import parlour.games.pong.PongRules;
import parlour.games.pong.terminal.PongCommands;
import parlour.games.pong.ui.PongUi;
import parlour.games.rps.RpsPresets;
import parlour.games.rps.RpsRules;
import parlour.games.rps.terminal.RpsCommands;
import parlour.games.rps.ui.RpsUi;
import parlour.games.texty.TextyPresets;
import parlour.games.texty.TextyRules;
import parlour.games.texty.terminal.TextyCommands;
import parlour.games.texty.ui.TextyUi;
import parlour.presets.AllPresets;

/** The list of games, in the order in which the window shows them. */
public final class Games {
    static final List<InstalledGame> ALL = List.of(
            new InstalledGame(PongRules.GAME, new PongPresets(), PongUi::new, new PongCommands()),
            new InstalledGame(DiceRules.GAME, new DicePresets(), DiceUi::new, new DiceCommands()),
            new InstalledGame(RpsRules.GAME, new RpsPresets(), RpsUi::new, new RpsCommands()),
            new InstalledGame(TextyRules.GAME, new TextyPresets(), TextyUi::new, new TextyCommands()));

    public static final Catalogue CATALOGUE =
            new Catalogue(ALL.stream().map(InstalledGame::game).toList());

    public static final AllPresets PRESETS =
            new AllPresets(ALL.stream().map(InstalledGame::presets).toList());

    private Games() {}
}
