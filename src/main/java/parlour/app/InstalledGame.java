package parlour.app;

import java.util.function.Function;
import parlour.core.Game;
import parlour.presets.Presets;
import parlour.terminal.GameCommands;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.ui.lobby.GameScreens;
import parlour.ui.lobby.GameUi;
import parlour.ui.setup.GameContext;

/** The parts of a game. Its screens are made only when a window opens. */
record InstalledGame(Game game, Presets presets, Function<GameContext, GameUi> ui, GameCommands commands) {
    GameScreens screens(Services services, Navigator navigator) {
        return new GameScreens(game, ui, services, navigator);
    }
}
