package parlour.history;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import parlour.core.Detail;
import parlour.core.Player;
import parlour.core.RulesKey;

/** Reads stored matches. Calls block, may come from any thread, and fail with a {@code StoreException}. */
public interface History {
    /** A number that changes whenever any process stores something. */
    long version();

    Rows<PlayedRound> rounds(RoundQuery query);

    Rows<PlayedMatch> matches(RoundFilter filter, Order<MatchKey> order);

    /** Everyone who is in a match, computers too, by name. */
    List<Player> players();

    /** How a person stands against whomever they last met in this game, or if others have played since, meet most. */
    Optional<Rivalry> mainRivalry(String game, Player person);

    /** How these two stand in this game, told from the first one's side. */
    Rivalry rivalry(String game, Player player, Player opponent);

    /** Reads every round played under these rules, so it is worth asking {@link #unless} cancelled. */
    FactCounts countFacts(RulesKey rules, List<FactCounts.Mark> marks);

    /** Told from the side of the filter's player, if it has one. */
    Statistics statistics(RoundFilter filter, List<RecordKind> kinds);

    /** The part of the {@link #statistics} that needs no pass over every match. */
    List<RecordHolder> records(RoundFilter filter, List<RecordKind> kinds);

    /** Asks the questions, and throws {@code CancellationException} soon after {@code cancelled} turns true. */
    <T> T unless(BooleanSupplier cancelled, Supplier<T> questions);

    /**
     * Writes the rounds as CSV for a spreadsheet: the whole file or, if cancelled or failing, nothing. Unlike the other
     * calls, it holds none of them up.
     *
     * @param details the further columns, if the rounds are all of one game
     * @param written hears now and then how many rounds are done
     * @return how many rounds the file has
     */
    int export(RoundQuery query, List<Detail> details, Path file, IntConsumer written, BooleanSupplier cancelled);

    default int count(RoundFilter filter) {
        return rounds(RoundQuery.newestFirst(filter)).count();
    }

    default List<PlayedRound> first(RoundQuery query, int limit) {
        return rounds(query).first(limit);
    }

    default Optional<PlayedMatch> match(String id) {
        return matches(RoundFilter.ALL.ofMatch(id), Order.descending(MatchKey.WHEN))
                .at(0);
    }
}
