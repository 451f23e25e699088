/** Connections to the database, and what happens when it is locked, replaced or damaged. */
@NullMarked
package parlour.storage.database;

import org.jspecify.annotations.NullMarked;
