/** The ladder's screen. */
@NullMarked
package parlour.rivals.ui;

import org.jspecify.annotations.NullMarked;
