/** Setups and players as JSON, in the database and in match files. */
@NullMarked
package parlour.storage.json;

import org.jspecify.annotations.NullMarked;
