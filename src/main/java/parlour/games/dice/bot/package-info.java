/** The computer players of Push Your Luck. */
@NullMarked
package parlour.games.dice.bot;

import org.jspecify.annotations.NullMarked;
