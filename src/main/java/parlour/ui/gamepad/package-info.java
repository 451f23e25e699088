/** Lets gamepads play the games and work the menus. */
@NullMarked
package parlour.ui.gamepad;

import org.jspecify.annotations.NullMarked;
