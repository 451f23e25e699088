/** The commands that print and check the daily challenge. */
@NullMarked
package parlour.daily.terminal;

import org.jspecify.annotations.NullMarked;
