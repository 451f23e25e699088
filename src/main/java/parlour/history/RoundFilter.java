package parlour.history;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which rounds are wanted, and so which matches. A null leaves that part open.
 *
 * @param games their ids; none leaves the game open
 * @param player a player's id
 * @param opponent another's, which counts only beside a player
 * @param search text to find in a name, a game's title or what happened, in any letter case; empty finds everything
 */
public record RoundFilter(
        Set<String> games,
        @Nullable String matchId,
        @Nullable String player,
        @Nullable String opponent,
        Result result,
        TimeSpan span,
        String search) {
    public static final RoundFilter ALL = new RoundFilter(Set.of(), null, null, null, Result.ANY, TimeSpan.ALWAYS, "");

    /** The game, if the rounds are all of one. */
    public @Nullable String game() {
        return games.size() == 1 ? games.iterator().next() : null;
    }

    public RoundFilter ofGame(@Nullable String id) {
        return new RoundFilter(id == null ? Set.of() : Set.of(id), matchId, player, opponent, result, span, search);
    }

    public RoundFilter ofMatch(@Nullable String id) {
        return new RoundFilter(games, id, player, opponent, result, span, search);
    }

    public RoundFilter ofPlayers(@Nullable String id, @Nullable String against) {
        return new RoundFilter(games, matchId, id, against, result, span, search);
    }

    public RoundFilter ofResult(Result wanted) {
        return new RoundFilter(games, matchId, player, opponent, wanted, span, search);
    }

    public RoundFilter during(TimeSpan time) {
        return new RoundFilter(games, matchId, player, opponent, result, time, search);
    }

    public RoundFilter containing(String text) {
        return new RoundFilter(games, matchId, player, opponent, result, span, text);
    }
}
