/** Dice in the window. */
@NullMarked
package parlour.games.dice.ui;

import org.jspecify.annotations.NullMarked;
