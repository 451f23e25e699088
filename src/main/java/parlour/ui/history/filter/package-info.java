/** Choosing which matches and rounds the history shows. */
@NullMarked
package parlour.ui.history.filter;

import org.jspecify.annotations.NullMarked;
