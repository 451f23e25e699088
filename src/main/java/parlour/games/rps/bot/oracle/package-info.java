/**
 * The strongest opponent: a {@code Panel} of small experts, mixed by a {@code Blend} and trusted while {@code Nerve}
 * holds. Throws are their numbers here, and every table has a fixed size.
 */
@NullMarked
package parlour.games.rps.bot.oracle;

import org.jspecify.annotations.NullMarked;
