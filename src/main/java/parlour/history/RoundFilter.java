package parlour.history;

import org.jspecify.annotations.Nullable;

/**
 * Which rounds are wanted, and so which matches. A null leaves that part open.
 *
 * @param player a player's id
 * @param opponent another's, which counts only beside a player
 * @param search text to find in a name or in what happened, in any letter case; empty finds everything
 *
 */
public record RoundFilter(
        @Nullable String game,
        @Nullable String matchId,
        @Nullable String player,
        @Nullable String opponent,
        Result result,
        TimeSpan span,
        String search) {
    public static final RoundFilter ALL = new RoundFilter(null, null, null, null, Result.ANY, TimeSpan.ALWAYS, "");

    public RoundFilter ofGame(@Nullable String id) {
        return new RoundFilter(id, matchId, player, opponent, result, span, search);
    }

    public RoundFilter ofMatch(@Nullable String id) {
        return new RoundFilter(game, id, player, opponent, result, span, search);
    }

    public RoundFilter ofPlayers(@Nullable String id, @Nullable String against) {
        return new RoundFilter(game, matchId, id, against, result, span, search);
    }

    public RoundFilter ofResult(Result wanted) {
        return new RoundFilter(game, matchId, player, opponent, wanted, span, search);
    }

    public RoundFilter during(TimeSpan time) {
        return new RoundFilter(game, matchId, player, opponent, result, time, search);
    }

    public RoundFilter containing(String text) {
        return new RoundFilter(game, matchId, player, opponent, result, span, text);
    }
}
