/** The computer players of Pong. They watch the court and steer a bat, within the same limits as a person. */
@NullMarked
package parlour.games.pong.bot;

import org.jspecify.annotations.NullMarked;
