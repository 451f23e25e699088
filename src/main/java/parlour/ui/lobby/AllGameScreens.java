package parlour.ui.lobby;

import java.util.List;
import java.util.Optional;

/** Every game's screens, in the order in which the window shows them. */
public record AllGameScreens(List<GameScreens> all) {
    public Optional<GameScreens> find(String game) {
        return all.stream().filter(screens -> screens.game().id().equals(game)).findFirst();
    }

    public GameScreens of(String game) {
        return find(game).orElseThrow();
    }
}
