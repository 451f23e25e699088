package parlour.ui.setup;

import javafx.collections.ObservableList;
import parlour.ui.Services;
import parlour.words.Words;

/**
 * What the window gives one game to build its screens from.
 *
 * @param game the game's id, which also prefixes its settings
 * @param people everyone who has played, the most recent first
 */
public record Venue(String game, Words words, Services services, ObservableList<String> people) {}
