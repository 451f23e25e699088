/** Texty's pictures as grids of coloured character cells, which the window and the terminal both show. */
@NullMarked
package parlour.games.texty.picture;

import org.jspecify.annotations.NullMarked;
