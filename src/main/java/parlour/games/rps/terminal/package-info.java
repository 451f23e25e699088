/** Scissor Stone Cloth on the command line. */
@NullMarked
package parlour.games.rps.terminal;

import org.jspecify.annotations.NullMarked;
