/** Draws Pong on a canvas. Whatever holds still is drawn once into a picture; a frame copies that and adds what moves. */
@NullMarked
package parlour.games.pong.ui.paint;

import org.jspecify.annotations.NullMarked;
