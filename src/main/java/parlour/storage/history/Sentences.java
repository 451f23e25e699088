package parlour.storage.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    /** Gives each round its {@link #TEXT}, once {@link #prepare} has run on the connection. */
    static final String JOIN = " CROSS JOIN temp.sentence_texts ON sentence_ref = sentence";

    static final String TEXT = "sentence_text";

    /** The parts are as {@code rounds.sentence_parts} lists them: game, mode, rules, two names, and then the facts. */
    private static final String PARTS = IntStream.range(0, 5 + Detail.MOST)
            .mapToObj(index -> "parsed ->> " + index)
            .collect(Collectors.joining(", "));

    private final Summaries summaries;

    private record Sentence(long ref, String parts, String text) {}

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
        prepare(sql);
        return sql
                .list(
                        "SELECT sentence_ref, sentence_text FROM temp.sentence_texts",
                        row -> Map.entry(row.getLong(1), row.getString(2)))
                .stream()
                .filter(sentence -> Names.key(sentence.getValue()).contains(sought))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Words the sentences that this connection has not yet worded. */
    void prepare(Sql sql) throws SQLException {
        sql.script("""
                CREATE TEMP TABLE IF NOT EXISTS sentence_texts (
                    sentence_ref INTEGER PRIMARY KEY, sentence_text TEXT, made_from TEXT, wording INTEGER)""");
        // A game's other words always bring another title.
        int wording = summaries.titles().hashCode();
        List<Sentence> missing = sql.list(
                """
                WITH missing AS MATERIALIZED (
                    SELECT ref, parts, iif(json_valid(parts), jsonb(parts), NULL) AS parsed FROM sentences
                    WHERE NOT EXISTS (
                        SELECT 1 FROM temp.sentence_texts WHERE sentence_ref = ref AND made_from = parts AND wording = ?))
                SELECT ref, parts, %s FROM missing""".formatted(PARTS),
                // Damaged parts name no game.
                row -> new Sentence(row.getLong(1), row.getString(2), row.getString(3) == null ? "" : say(row)),
                wording);
        for (Sentence sentence : missing) {
            sql.update(
                    "REPLACE INTO temp.sentence_texts VALUES (?, ?, ?, ?)",
                    sentence.ref(),
                    sentence.text(),
                    sentence.parts(),
                    wording);
        }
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
