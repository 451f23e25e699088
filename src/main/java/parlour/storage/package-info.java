/** Everything on disk: the SQLite database, the settings file and the locks. All SQL lives here. */
@NullMarked
package parlour.storage;

import org.jspecify.annotations.NullMarked;
