/** Makes a computer opponent, and seats it in a match. */
@NullMarked
package parlour.games.rps.opponent;

import org.jspecify.annotations.NullMarked;
