/** The rules of Texty: what a maze is made of, how one is built so that it can be won, and what each move does. */
@NullMarked
package parlour.games.texty.engine;

import org.jspecify.annotations.NullMarked;
