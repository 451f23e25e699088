package parlour.match;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Engine;
import parlour.core.Game;

/**
 * Keeps matches. Calls block and fail with {@link StoreException}. They come from one thread at a time, except those
 * on match files, which share nothing.
 */
public interface MatchStore {
    /** Stores all of the batch or none of it. */
    default void save(List<Progress> batch) {
        save(batch, Map.of());
    }

    /**
     * As {@link #save(List)}, given what was stored before for each match in play. If the store has lost that, as after
     * damage, it is stored again first.
     */
    void save(List<Progress> batch, Map<String, List<Progress>> earlier);

    /** Fails unless something could be stored now. */
    void probe();

    /** Stores one whole match in the place of any with its id. */
    void replace(List<Progress> whole);

    /** The game's unfinished matches, the most recently played first. */
    List<MatchSummary> unfinished(String game);

    /** Every match, oldest first. */
    void list(Consumer<MatchSummary> reader);

    Optional<MatchSummary> find(String matchId);

    <S, I, E extends Engine<I>> Transcript<S, I, E> transcript(Game<S, I, E> game, String matchId);

    /** The match as stored, not checked by a replay. */
    default <S, I, E extends Engine<I>> SavedMatch<S, I, E> load(Game<S, I, E> game, String matchId) {
        return transcript(game, matchId).saved();
    }

    /** The transcript of a match of any game that this version has. */
    Transcript<?, ?, ?> transcript(String matchId);

    /** What was chosen before play, without reading the inputs. */
    <S> Optional<S> setup(Game<S, ?, ?> game, String matchId);

    /** Marks an unfinished match abandoned. One without a round leaves no trace. */
    void abandon(String matchId);

    Deleted delete(String matchId);

    /** Does nothing if the match is there again already. */
    void restore(Deleted deleted);

    /** Forgets every person, and every match that is not being played. Returns how many are. */
    int clear();

    /** Takes the sole right to continue a match, unless it is being played elsewhere. A crash gives it up. */
    boolean claim(String matchId);

    void release(String matchId);

    /** The names of the people who have played, the most recent first. */
    List<String> people();

    /** Renames a person everywhere, or nowhere if they are in a match that is being played. Gives how many matches they have. */
    int rename(String from, String to);

    /** Checks the file's form and limits, but does not replay it. */
    Transcript<?, ?, ?> readFile(Path file);

    void writeFile(Transcript<?, ?, ?> transcript, Path file);
}
