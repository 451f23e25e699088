/** Keeps matches in SQLite. Each folder below has one job. */
@NullMarked
package parlour.storage;

import org.jspecify.annotations.NullMarked;
