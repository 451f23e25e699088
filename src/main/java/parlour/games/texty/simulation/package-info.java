/** Plays whole mazes with no one watching, to solve one or to measure a pack. */
@NullMarked
package parlour.games.texty.simulation;

import org.jspecify.annotations.NullMarked;
