package parlour.app;

import java.util.List;
import parlour.core.Game;
import parlour.games.dice.engine.DiceGame;
import parlour.games.dice.terminal.DiceCommands;
import parlour.games.dice.ui.DiceUi;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.terminal.PongCommands;
import parlour.games.pong.ui.PongUi;
import parlour.games.rps.engine.RpsGame;
import parlour.games.rps.terminal.RpsCommands;
import parlour.games.rps.ui.RpsUi;
import parlour.games.texty.engine.TextyGame;
import parlour.games.texty.terminal.TextyCommands;
import parlour.games.texty.ui.TextyUi;

/** The list of games, in the order in which the window shows them. */
public final class Games {
    static final List<Listing<?, ?, ?>> ALL = List.of(
            new Listing<>(new PongGame(), PongUi::new, new PongCommands()),
            new Listing<>(new DiceGame(), DiceUi::new, new DiceCommands()),
            new Listing<>(new RpsGame(), RpsUi::new, new RpsCommands()),
            new Listing<>(new TextyGame(), TextyUi::new, new TextyCommands()));

    private Games() {}

    public static List<Game<?, ?, ?>> rules() {
        return ALL.stream().<Game<?, ?, ?>>map(Listing::game).toList();
    }
}
