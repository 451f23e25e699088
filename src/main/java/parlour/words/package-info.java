/** Looks up the words that players read, in the window and in the terminal. */
@NullMarked
package parlour.words;

import org.jspecify.annotations.NullMarked;
