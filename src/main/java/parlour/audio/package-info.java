/** Sound for every game: effects and tunes written as notes, synthesised as they play on a thread of their own. Games see only {@link parlour.audio.Sound}. */
@NullMarked
package parlour.audio;

import org.jspecify.annotations.NullMarked;
