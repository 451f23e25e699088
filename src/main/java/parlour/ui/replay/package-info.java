/** Watching a stored match in its game's own screen. */
@NullMarked
package parlour.ui.replay;

import org.jspecify.annotations.NullMarked;
