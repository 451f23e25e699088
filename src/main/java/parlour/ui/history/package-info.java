/** The history screen: matches beside their rounds, and what can be done with them. */
@NullMarked
package parlour.ui.history;

import org.jspecify.annotations.NullMarked;
