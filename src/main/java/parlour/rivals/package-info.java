/** The ladder of rivals, and each person's progress up it. */
@NullMarked
package parlour.rivals;

import org.jspecify.annotations.NullMarked;
