package parlour.ui.setup;

import java.nio.file.Path;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.words.Words;

/**
 * What the window gives one game to build its screens from.
 *
 * @param game the game's id, which also prefixes its settings
 *
 */
public record GameContext(String game, Words words, Services services, Navigator navigator) {
    /** Where in the data folder the game may keep files of its own. It need not exist yet. */
    public Path folder() {
        return services.folder().resolve(game);
    }
}
