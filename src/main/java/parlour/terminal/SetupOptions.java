package parlour.terminal;

import parlour.core.MatchPlan;

/** A picocli mixin that describes a new match. */
public interface SetupOptions {
    /** With defaults for what was not given. Throws {@code BadInput} if the options do not fit together. */
    MatchPlan<?, ?, ?> plan(long seed);
}
