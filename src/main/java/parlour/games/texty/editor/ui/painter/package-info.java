/** The sprite painter. */
@NullMarked
package parlour.games.texty.editor.ui.painter;

import org.jspecify.annotations.NullMarked;
