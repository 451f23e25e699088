/** Plays whole matches with no one watching. */
@NullMarked
package parlour.games.pong.simulation;

import org.jspecify.annotations.NullMarked;
