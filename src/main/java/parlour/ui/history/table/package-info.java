/** A table of any length that SQLite sorts, read a page at a time and fitted to any width. */
@NullMarked
package parlour.ui.history.table;

import org.jspecify.annotations.NullMarked;
