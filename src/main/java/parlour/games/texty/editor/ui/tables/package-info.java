/** The tables of monsters, items, riddles and rooms. */
@NullMarked
package parlour.games.texty.editor.ui.tables;

import org.jspecify.annotations.NullMarked;
