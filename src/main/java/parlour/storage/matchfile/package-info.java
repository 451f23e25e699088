/** Match files. */
@NullMarked
package parlour.storage.matchfile;

import org.jspecify.annotations.NullMarked;
