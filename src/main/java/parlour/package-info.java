/** The entry point. */
@NullMarked
package parlour;

import org.jspecify.annotations.NullMarked;
