/** Reads gamepads through SDL. */
@NullMarked
package parlour.gamepad;

import org.jspecify.annotations.NullMarked;
