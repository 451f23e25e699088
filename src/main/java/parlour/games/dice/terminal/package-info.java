/** Dice on the command line. */
@NullMarked
package parlour.games.dice.terminal;

import org.jspecify.annotations.NullMarked;
