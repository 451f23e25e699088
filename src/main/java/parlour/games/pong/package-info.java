/** Pong. */
@NullMarked
package parlour.games.pong;

import org.jspecify.annotations.NullMarked;
