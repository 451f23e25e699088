/** The first screen: a card for each game. */
@NullMarked
package parlour.ui.home;

import org.jspecify.annotations.NullMarked;
