package parlour.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import parlour.core.Detail;
import parlour.history.Feat;
import parlour.history.History;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.Rivalry;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.Rows;
import parlour.history.Statistics;
import parlour.history.Tally;
import parlour.match.StoreException;

/** Reads the history on a connection of its own, so that a slow sort never holds up saving. */
public final class SqliteHistory implements History, AutoCloseable {
    private final DataFolder folder;
    private final Reading reading;

    public SqliteHistory(DataFolder folder) {
        this.folder = folder;
        reading = new Reading(folder);
    }

    @Override
    public long version() {
        return reading.read(sql -> sql.number("PRAGMA data_version"));
    }

    @Override
    public Rows<PlayedRound> rounds(RoundQuery query) {
        return SqliteRows.ask(reading, RoundSelect.of(query));
    }

    @Override
    public Rows<PlayedMatch> matches(RoundFilter filter, Order<MatchKey> order) {
        return SqliteRows.ask(reading, MatchSelect.of(filter, order));
    }

    @Override
    public List<String> players() {
        return reading.read(Pairings::players);
    }

    @Override
    public Optional<Rivalry> latestRivalry(String game) {
        return reading.read(sql -> Pairings.latest(sql, game));
    }

    @Override
    public Rivalry rivalry(String game, String player, String opponent) {
        return reading.read(sql -> Pairings.between(sql, game, new Rivalry(player, opponent, 0, 0, 0)));
    }

    @Override
    public Tally tally(String game, List<Tally.Mark> marks) {
        return reading.read(sql -> TallySelect.of(sql, game, marks));
    }

    @Override
    public Statistics statistics(RoundFilter filter, List<Feat> feats) {
        return reading.read(sql -> StatisticsSelect.of(sql, filter, feats));
    }

    @Override
    public <T> T unless(BooleanSupplier cancelled, Supplier<T> questions) {
        return reading.unless(cancelled, questions);
    }

    @Override
    public int export(
            RoundQuery query, List<Detail> details, Path file, IntConsumer written, BooleanSupplier cancelled) {
        if (folder.keeps(file)) {
            throw new StoreException("file.own", file);
        }
        try (Reading own = new Reading(folder)) {
            return own.unless(cancelled, () -> {
                try {
                    return new CsvFile(details, written).write(SqliteRows.ask(own, RoundSelect.of(query)), file);
                } catch (IOException e) {
                    throw new StoreException("file.unwritable", file, DataFolder.reason(e)).because(e);
                }
            });
        }
    }

    @Override
    public void close() {
        reading.close();
    }
}
