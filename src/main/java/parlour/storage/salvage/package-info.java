/** Rescues what can be read of a damaged database. */
@NullMarked
package parlour.storage.salvage;

import org.jspecify.annotations.NullMarked;
