/** The window around the screens: navigation, keys, notices and themes. */
@NullMarked
package parlour.ui.shell;

import org.jspecify.annotations.NullMarked;
