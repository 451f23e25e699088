/** Small controls and binding aids that know nothing of games. */
@NullMarked
package parlour.ui.controls;

import org.jspecify.annotations.NullMarked;
