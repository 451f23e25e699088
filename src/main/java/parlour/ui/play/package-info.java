/** What every game's playing screen shares: the match as players see it, the score, the end, and the frame of the turn-based games. */
@NullMarked
package parlour.ui.play;

import org.jspecify.annotations.NullMarked;
