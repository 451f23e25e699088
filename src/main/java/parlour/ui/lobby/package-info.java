/** The way into a game: its card on Home, and the lobby where a match is set up or resumed. */
@NullMarked
package parlour.ui.lobby;

import org.jspecify.annotations.NullMarked;
