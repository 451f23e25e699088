/** What the window does about things from outside a game: dropped files, unsaved rounds and unexpected exceptions. */
@NullMarked
package parlour.ui.trouble;

import org.jspecify.annotations.NullMarked;
