/** A run as a conversation: typed lines in, and the story out. */
@NullMarked
package parlour.games.texty.narration;

import org.jspecify.annotations.NullMarked;
