package parlour.storage.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Names;
import parlour.core.RulesKey;
import parlour.storage.tables.Sql;
import parlour.words.Summaries;

/** Puts the history's distinct sentences into today's words, so that SQL can search and sort by them. */
final class Sentences {
    /** Gives each round its {@link #TEXT}, once {@link #prepareToSort} has run on the connection. */
    static final String JOIN = " CROSS JOIN temp.sentence_texts ON sentence_ref = sentence";

    static final String TEXT = "sentence_text";

    /** The parts are as {@code rounds.sentence_parts} lists them: game, mode, rules, two names, and then the facts. */
    private static final String SELECT = IntStream.range(0, 5 + Detail.MOST)
            .mapToObj(index -> "iif(json_valid(parts), parts ->> " + index + ", NULL)")
            .collect(Collectors.joining(", ", "SELECT ref, parts, ", " FROM sentences"));

    private final Summaries summaries;

    /** By their parts, which unlike a ref mean the same in any database. */
    private final Map<String, Wording> worded = new ConcurrentHashMap<>();

    private volatile List<String> wordedIn = List.of();

    private record Wording(String text, String key) {}

    private record Sentence(long ref, Wording wording) {}

    Sentences(Summaries summaries) {
        this.summaries = summaries;
    }

    /** The rules whose game or mode has this in the {@link Names#key} of its title. */
    List<RulesKey> titled(Sql sql, String sought) throws SQLException {
        return Pairings.played(sql).stream()
                .filter(rules -> Names.key(summaries.title(rules)).contains(sought))
                .toList();
    }

    /** The refs of those whose {@link Names#key} has this in it. */
    List<Long> containing(Sql sql, String sought) throws SQLException {
        return all(sql).stream()
                .filter(sentence -> sentence.wording().key().contains(sought))
                .map(Sentence::ref)
                .toList();
    }

    void prepareToSort(Sql sql) throws SQLException {
        sql.script(
                "CREATE TEMP TABLE IF NOT EXISTS sentence_texts (sentence_ref INTEGER PRIMARY KEY, sentence_text TEXT)");
        for (Sentence sentence : all(sql)) {
            sql.update(
                    "REPLACE INTO temp.sentence_texts VALUES (?, ?)",
                    sentence.ref(),
                    sentence.wording().text());
        }
    }

    private List<Sentence> all(Sql sql) throws SQLException {
        if (!summaries.titles().equals(wordedIn)) {
            // The player has chosen a game's other words, which always bring another title.
            worded.clear();
            wordedIn = summaries.titles();
        }
        return sql.list(SELECT, row -> new Sentence(row.getLong(1), wording(row)));
    }

    private Wording wording(ResultSet row) throws SQLException {
        String parts = row.getString(2);
        Wording wording = worded.get(parts);
        if (wording == null) {
            // Damaged parts name no game.
            String text = row.getString(3) == null ? "" : say(row);
            wording = new Wording(text, Names.key(text));
            worded.put(parts, wording);
        }
        return wording;
    }

    private String say(ResultSet row) throws SQLException {
        String one = row.getString(6);
        String two = row.getString(7);
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < Detail.MOST; i++) {
            Object fact = row.getObject(8 + i);
            if (fact != null) {
                facts.add(Fact.ofPlain(fact));
            }
        }
        return summaries.of(
                new RulesKey(row.getString(3), row.getString(4), row.getInt(5)), facts, seat -> seat.pick(one, two));
    }
}
