package parlour.games.rps.engine;

import parlour.core.Count;

/**
 * How long a match lasts.
 *
 * @param firstTo the rounds that win the match, or {@link #ENDLESS}
 */
public record RpsSetup(int firstTo) {
    public static final int ENDLESS = 0;

    public RpsSetup {
        if (firstTo != ENDLESS) {
            Count.TARGET.checked(firstTo);
        }
    }
}
