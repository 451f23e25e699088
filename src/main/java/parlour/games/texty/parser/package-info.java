/** Turns what a player types into a move, a question to the game, or a gentle correction. */
@NullMarked
package parlour.games.texty.parser;

import org.jspecify.annotations.NullMarked;
