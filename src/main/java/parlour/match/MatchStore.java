package parlour.match;

import java.util.List;
import parlour.core.Engine;
import parlour.core.Game;

/** Keeps matches. Calls block, come from one thread at a time, and fail with {@link StoreException}. */
public interface MatchStore {
    /** Stores all of the batch or none of it. */
    void save(List<Progress> batch);

    /** The game's unfinished matches, the most recently played first. */
    List<MatchSummary> unfinished(String game);

    <S, I, E extends Engine<I>> SavedMatch<S, I, E> load(Game<S, I, E> game, String matchId);

    /** Marks an unfinished match abandoned. One without a round leaves no trace. */
    void abandon(String matchId);

    /** Takes the sole right to continue a match, unless it is being played elsewhere. A crash gives it up. */
    boolean claim(String matchId);

    void release(String matchId);

    /** The names of the people who have played, the most recent first. */
    List<String> people();
}
