/** The command that plans a games night. */
@NullMarked
package parlour.night.terminal;

import org.jspecify.annotations.NullMarked;
