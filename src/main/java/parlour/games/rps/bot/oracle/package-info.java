/**
 * The strongest opponent: a {@code Experts} of small experts, mixed by a {@code MixerBlend} and trusted while {@code Confidence}
 * holds. Throws are their numbers here, and every table has a fixed size.
 */
@NullMarked
package parlour.games.rps.bot.oracle;

import org.jspecify.annotations.NullMarked;
