/** Why the computer threw as it did, and the habits that a person showed. */
@NullMarked
package parlour.games.rps.explanation;

import org.jspecify.annotations.NullMarked;
