/** Scissor Stone Cloth in the window. */
@NullMarked
package parlour.games.rps.ui;

import org.jspecify.annotations.NullMarked;
