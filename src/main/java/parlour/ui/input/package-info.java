/** Turns what a person presses into named actions. */
@NullMarked
package parlour.ui.input;

import org.jspecify.annotations.NullMarked;
