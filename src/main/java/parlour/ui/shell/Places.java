package parlour.ui.shell;

import java.util.List;
import java.util.function.Supplier;
import parlour.ui.Activity;
import parlour.ui.Screen;
import parlour.ui.lobby.AllGameScreens;

/**
 * Where the window can go, besides its own Home, History and Settings.
 *
 * @param pastNights builds History's tab of games nights
 */
public record Places(AllGameScreens games, List<Activity> activities, Supplier<Screen> pastNights) {}
