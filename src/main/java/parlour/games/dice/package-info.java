/** Dice. */
@NullMarked
package parlour.games.dice;

import org.jspecify.annotations.NullMarked;
