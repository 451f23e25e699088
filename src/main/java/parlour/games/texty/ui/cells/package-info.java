/** Draws grids of character cells, for the game and its editor. */
@NullMarked
package parlour.games.texty.ui.cells;

import org.jspecify.annotations.NullMarked;
