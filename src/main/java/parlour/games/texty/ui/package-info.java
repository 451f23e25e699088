/** Texty in the window. */
@NullMarked
package parlour.games.texty.ui;

import org.jspecify.annotations.NullMarked;
