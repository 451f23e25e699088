/** Coloured text: colour codes read into spans, so that what a player types is never taken for a code. */
@NullMarked
package parlour.games.texty.text;

import org.jspecify.annotations.NullMarked;
