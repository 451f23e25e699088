/** The rules of Pong, in whole thousandths of a court unit at 100 ticks a second, so that every machine plays alike. */
@NullMarked
package parlour.games.pong.engine;

import org.jspecify.annotations.NullMarked;
