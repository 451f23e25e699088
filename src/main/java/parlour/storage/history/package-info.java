/** The history's questions as SQL. */
@NullMarked
package parlour.storage.history;

import org.jspecify.annotations.NullMarked;
