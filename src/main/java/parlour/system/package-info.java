/** What differs between Windows, macOS and Linux. */
@NullMarked
package parlour.system;

import org.jspecify.annotations.NullMarked;
