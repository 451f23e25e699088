/** The table of every round played. */
@NullMarked
package parlour.ui.history;

import org.jspecify.annotations.NullMarked;
