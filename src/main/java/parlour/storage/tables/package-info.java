/** Reads and writes the rows of matches and players, inside a transaction that the caller holds. */
@NullMarked
package parlour.storage.tables;

import org.jspecify.annotations.NullMarked;
