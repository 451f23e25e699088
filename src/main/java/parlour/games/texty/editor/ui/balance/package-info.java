/** How hard a pack is. */
@NullMarked
package parlour.games.texty.editor.ui.balance;

import org.jspecify.annotations.NullMarked;
