/** Results, streaks, records and charts. */
@NullMarked
package parlour.ui.history.statistics;

import org.jspecify.annotations.NullMarked;
