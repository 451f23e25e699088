/** The contract that every game's rules keep, and the small values they share. Nothing here knows a framework. */
@NullMarked
package parlour.core;

import org.jspecify.annotations.NullMarked;
