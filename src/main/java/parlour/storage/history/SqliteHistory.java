package parlour.storage.history;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.history.FactCounts;
import parlour.history.History;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RecordHolder;
import parlour.history.RecordKind;
import parlour.history.Rivalry;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.Rows;
import parlour.history.Statistics;
import parlour.storage.folder.DataFolder;
import parlour.words.Summaries;

/** Reads the history on a connection of its own, so that a slow sort never holds up saving. */
public final class SqliteHistory implements History, AutoCloseable {
    private final DataFolder folder;
    private final CancellableReader reading;
    private final Sentences sentences;
    private final RoundSelect roundSelect;

    /** {@code summaries} gives the words in which rounds are shown, searched, sorted and exported. */
    public SqliteHistory(DataFolder folder, Catalogue games, Summaries summaries) {
        this.folder = folder;
        sentences = new Sentences(summaries);
        roundSelect = new RoundSelect(games, summaries);
        reading = new CancellableReader(folder);
    }

    @Override
    public long version() {
        return reading.read(sql -> sql.number("PRAGMA data_version"));
    }

    @Override
    public Rows<PlayedRound> rounds(RoundQuery query) {
        return SqliteRows.ask(reading, sentences, roundSelect.of(query));
    }

    @Override
    public Rows<PlayedMatch> matches(RoundFilter filter, Order<MatchKey> order) {
        return SqliteRows.ask(reading, sentences, MatchSelect.of(filter, order));
    }

    @Override
    public List<Player> players() {
        return reading.read(Pairings::players);
    }

    @Override
    public Optional<Rivalry> mainRivalry(String game, Player person) {
        return reading.read(sql -> Pairings.main(sql, game, person));
    }

    @Override
    public Rivalry rivalry(String game, Player player, Player opponent) {
        return reading.read(sql -> Pairings.between(sql, game, player, opponent));
    }

    @Override
    public FactCounts countFacts(RulesKey rules, List<FactCounts.Mark> marks) {
        return reading.read(sql -> FactCountsSelect.of(sql, rules, marks));
    }

    @Override
    public Statistics statistics(RoundFilter filter, List<RecordKind> kinds) {
        return reading.read(sql -> StatisticsSelect.of(sql, sentences, filter, kinds));
    }

    @Override
    public List<RecordHolder> records(RoundFilter filter, List<RecordKind> kinds) {
        return reading.read(sql -> StatisticsSelect.records(sql, sentences, filter, kinds));
    }

    @Override
    public <T> T unless(BooleanSupplier cancelled, Supplier<T> questions) {
        return reading.unless(cancelled, questions);
    }

    @Override
    public int export(
            RoundQuery query, List<Detail> details, Path file, IntConsumer written, BooleanSupplier cancelled) {
        try (CancellableReader own = new CancellableReader(folder)) {
            return own.unless(
                    cancelled,
                    () -> new CsvFile(details, written)
                            .write(SqliteRows.ask(own, sentences, roundSelect.of(query)), folder, file));
        }
    }

    @Override
    public void close() {
        reading.close();
    }
}
