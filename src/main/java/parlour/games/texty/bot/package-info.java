/** Players that are programs: the solver, which knows the maze, and the explorers that measure its balance. */
@NullMarked
package parlour.games.texty.bot;

import org.jspecify.annotations.NullMarked;
