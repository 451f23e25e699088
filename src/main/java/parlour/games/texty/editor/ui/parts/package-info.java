/** What the editor's tabs share. */
@NullMarked
package parlour.games.texty.editor.ui.parts;

import org.jspecify.annotations.NullMarked;
