/** Matches and rounds in the player's words, column by column. */
@NullMarked
package parlour.ui.history.wording;

import org.jspecify.annotations.NullMarked;
