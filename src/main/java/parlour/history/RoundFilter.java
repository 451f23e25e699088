package parlour.history;

import org.jspecify.annotations.Nullable;

/**
 * Which rounds are wanted, and so which matches. A null leaves that part open. Letter case never matters.
 *
 * @param opponent counts only beside a player
 * @param search text to find in a name or in what happened; empty finds everything
 * @param storedSearch the same in the words that rounds are stored in, which the player may have changed for others
 */
public record RoundFilter(
        @Nullable String game,
        @Nullable String matchId,
        @Nullable String player,
        @Nullable String opponent,
        Result result,
        Span span,
        String search,
        String storedSearch) {
    public static final RoundFilter ALL = new RoundFilter(null, null, null, null, Result.ANY, Span.ALWAYS, "", "");

    public RoundFilter ofGame(@Nullable String id) {
        return new RoundFilter(id, matchId, player, opponent, result, span, search, storedSearch);
    }

    public RoundFilter ofMatch(@Nullable String id) {
        return new RoundFilter(game, id, player, opponent, result, span, search, storedSearch);
    }

    public RoundFilter ofPlayers(@Nullable String name, @Nullable String against) {
        return new RoundFilter(game, matchId, name, against, result, span, search, storedSearch);
    }

    public RoundFilter ofResult(Result wanted) {
        return new RoundFilter(game, matchId, player, opponent, wanted, span, search, storedSearch);
    }

    public RoundFilter during(Span time) {
        return new RoundFilter(game, matchId, player, opponent, result, time, search, storedSearch);
    }

    public RoundFilter containing(String text) {
        return new RoundFilter(game, matchId, player, opponent, result, span, text, text);
    }
}
