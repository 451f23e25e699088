/** The daily challenge's screen. */
@NullMarked
package parlour.daily.ui;

import org.jspecify.annotations.NullMarked;
