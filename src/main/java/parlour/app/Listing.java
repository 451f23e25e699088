package parlour.app;

import java.util.function.Function;
import parlour.core.Game;
import parlour.terminal.GameCommands;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.ui.lobby.GameUi;
import parlour.ui.lobby.Room;
import parlour.ui.setup.Venue;

/** The three parts of a game. Its screens are made only when a window opens. */
record Listing(Game game, Function<Venue, GameUi> ui, GameCommands commands) {
    Room room(Services services, Navigator navigator) {
        return new Room(game, ui, services, navigator);
    }
}
