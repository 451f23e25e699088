package parlour.history;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads stored rounds. Calls block, come from one thread at a time, and fail with a {@code StoreException}. */
public interface History {
    /** A number that changes whenever any process stores something. */
    long version();

    /** The greatest round id so far. Ids only grow, so it marks off the rounds that came later. */
    long newestId();

    /** The two who last finished a match of this game. */
    Optional<Rivalry> latestRivalry(String game);

    int count(RoundFilter filter);

    /** The first rounds of the query. */
    List<PlayedRound> first(RoundQuery query, int limit);

    /** The rounds that follow a known one, found by its key and so as quick at any depth. */
    List<PlayedRound> after(RoundQuery query, PlayedRound known, int limit);

    /** The round at a position, for a jump that has no neighbour to start from. */
    Optional<PlayedRound> at(RoundQuery query, int position);

    /** Hands over the query's rounds a page at a time, for as long as the reader returns true. */
    default void read(RoundQuery query, Predicate<List<PlayedRound>> reader) {
        int pageSize = 2_000;
        List<PlayedRound> page = first(query, pageSize);
        while (!page.isEmpty() && reader.test(page)) {
            page = after(query, page.get(page.size() - 1), pageSize);
        }
    }
}
