/** The editor's screen: its frame, its files and its play-test. The tabs are in the packages below. */
@NullMarked
package parlour.games.texty.editor.ui;

import org.jspecify.annotations.NullMarked;
