/** Pong on the command line. */
@NullMarked
package parlour.games.pong.terminal;

import org.jspecify.annotations.NullMarked;
