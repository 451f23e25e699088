/** Games night: its schedule, and the standings that follow from its recorded matches. */
@NullMarked
package parlour.night;

import org.jspecify.annotations.NullMarked;
