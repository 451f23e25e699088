/** The classic rules of Scissor Stone Cloth. The person sits in seat one and the computer in seat two. */
@NullMarked
package parlour.games.rps.engine;

import org.jspecify.annotations.NullMarked;
