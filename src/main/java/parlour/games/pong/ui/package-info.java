/** Pong in the window: the loop that turns frames and keys into ticks, and the court on its canvas. */
@NullMarked
package parlour.games.pong.ui;

import org.jspecify.annotations.NullMarked;
