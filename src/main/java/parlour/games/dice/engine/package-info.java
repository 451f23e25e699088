/** The classic rules of Dice. */
@NullMarked
package parlour.games.dice.engine;

import org.jspecify.annotations.NullMarked;
