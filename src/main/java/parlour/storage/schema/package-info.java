/** Creates the database, and brings one of an earlier format up to date. */
@NullMarked
package parlour.storage.schema;

import org.jspecify.annotations.NullMarked;
