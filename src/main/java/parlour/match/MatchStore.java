package parlour.match;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.core.Player;
import parlour.core.RulesKey;

/** Keeps matches. Calls block, come from one thread at a time, and fail with {@link StoreException}. */
public interface MatchStore {
    /**
     * Adds to a match, all or nothing. Unless the store has the match just as far as this progress begins, as at its
     * start or after damage, it stores the whole instead.
     */
    void save(Progress recent, Supplier<Progress> whole);

    /** Fails unless something could be stored now. */
    void probe();

    /** Stores one whole match in the place of any with its id. */
    void replace(SavedMatch<?, ?, ?> match);

    /** The game's unfinished matches that have no owner, the most recently played first. */
    List<MatchSummary> unfinished(String game);

    /** The matches of one owner, oldest first. */
    List<MatchSummary> owned(String kind, String id);

    /** The matches of every owner of one kind in which this person sat first, oldest first. */
    List<MatchSummary> ownedAndPlayedBy(String kind, Player person);

    /** The ids of the owners of one kind that have stored anything, the newest first. */
    List<String> owners(String kind);

    /** What an owner last stored about itself. */
    Optional<String> ownerState(String kind, String id);

    void saveOwnerState(String kind, String id, String state);

    /** Of the match that was started last under these rules. */
    Optional<Long> lastSeed(RulesKey rules);

    Optional<MatchSummary> find(String matchId);

    /** The match as stored, not checked by a replay. */
    SavedMatch<?, ?, ?> load(String matchId);

    /** Marks an unfinished match abandoned. One without a round leaves no trace. */
    void abandon(String matchId);

    Deleted delete(String matchId);

    /** Does nothing if the match is there again already. */
    void restore(Deleted deleted);

    /** Erases every match that is not being played, their players, and every copy of them. Returns how many are. */
    int clear();

    /** Takes the sole right to continue a match, unless it is being played elsewhere. A crash gives it up. */
    boolean claim(String matchId);

    void release(String matchId);

    /** The most recent first. */
    List<Person> people();

    /** Adds them unless they are known, and makes them the most recent. */
    void addPerson(String name, Instant now);

    void recolour(String name, PersonColour colour);

    /** Renames a person everywhere, or nowhere if they are in a match that is being played. Gives how many matches they have. */
    int rename(String from, String to);
}
