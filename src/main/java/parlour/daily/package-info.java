/** The daily challenge: what each date sets, how it is scored, and how a friend's matches are checked. */
@NullMarked
package parlour.daily;

import org.jspecify.annotations.NullMarked;
