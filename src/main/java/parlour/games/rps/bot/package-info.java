/** The computer players of Scissor Stone Cloth. They stand outside the rules and submit ordinary moves. */
@NullMarked
package parlour.games.rps.bot;

import org.jspecify.annotations.NullMarked;
