/** Scissor Stone Cloth, and the piece of it that the window and the terminal share. */
@NullMarked
package parlour.games.rps;

import org.jspecify.annotations.NullMarked;
