/** Games night's screens: setting up, the board between matches, the podium and the list of past nights. */
@NullMarked
package parlour.night.ui;

import org.jspecify.annotations.NullMarked;
