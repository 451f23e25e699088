/** The Settings screen, and the choices that belong to the whole window. */
@NullMarked
package parlour.ui.settings;

import org.jspecify.annotations.NullMarked;
