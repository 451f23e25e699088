/** The mathematics of Dice: who is likely to win, which roll mattered most, and whether the dice look fair. */
@NullMarked
package parlour.games.dice.chance;

import org.jspecify.annotations.NullMarked;
