package parlour.history;

import org.jspecify.annotations.Nullable;

/**
 * Which rounds are wanted. A null leaves that part open.
 *
 * @param upToId leaves out rounds stored later, so that positions hold still while pages are read
 */
public record RoundFilter(@Nullable String game, @Nullable String matchId, long upToId) {
    public static final RoundFilter ALL = new RoundFilter(null, null, Long.MAX_VALUE);

    public RoundFilter ofGame(@Nullable String id) {
        return new RoundFilter(id, matchId, upToId);
    }

    public RoundFilter ofMatch(@Nullable String id) {
        return new RoundFilter(game, id, upToId);
    }

    public RoundFilter upTo(long id) {
        return new RoundFilter(game, matchId, id);
    }
}
