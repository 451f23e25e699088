/** The parts that games build their setup forms from. */
@NullMarked
package parlour.ui.setup;

import org.jspecify.annotations.NullMarked;
