/** Texty in the terminal. */
@NullMarked
package parlour.games.texty.terminal;

import org.jspecify.annotations.NullMarked;
