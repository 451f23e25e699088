/** Texty, and what the window and the terminal share of it: typing at a match, and hearing it told. */
@NullMarked
package parlour.games.texty;

import org.jspecify.annotations.NullMarked;
