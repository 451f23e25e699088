package parlour.storage.history;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import parlour.core.Fact;
import parlour.core.Names;
import parlour.core.RulesKey;
import parlour.storage.json.Json;
import parlour.storage.tables.Sql;
import parlour.words.Summaries;

/** Puts the history's distinct sentences into today's words, so that SQL can search and sort by them. */
final class Sentences {
    /** A round's sentence, once {@link #prepareToSort} has run on the connection. */
    static final String TEXT = "(SELECT text FROM temp.sentence_texts WHERE ref = sentence)";

    private static final int FIRST_FACT = 5;

    private final Summaries summaries;

    private record Sentence(long ref, String text) {}

    Sentences(Summaries summaries) {
        this.summaries = summaries;
    }

    /** The refs of those whose {@link Names#key} has this in it. */
    List<Long> containing(Sql sql, String sought) throws SQLException {
        return all(sql).stream()
                .filter(sentence -> Names.key(sentence.text()).contains(sought))
                .map(Sentence::ref)
                .toList();
    }

    void prepareToSort(Sql sql) throws SQLException {
        sql.script("CREATE TEMP TABLE IF NOT EXISTS sentence_texts (ref INTEGER PRIMARY KEY, text TEXT)");
        for (Sentence sentence : all(sql)) {
            sql.update("REPLACE INTO temp.sentence_texts VALUES (?, ?)", sentence.ref(), sentence.text());
        }
    }

    private List<Sentence> all(Sql sql) throws SQLException {
        return sql.list("SELECT ref, parts FROM sentences", row -> new Sentence(row.getLong(1), say(row.getString(2))));
    }

    /** The parts are as {@code rounds.sentence_parts} lists them. */
    private String say(String json) {
        List<?> parts;
        try {
            parts = Json.MAPPER.readValue(json, List.class);
        } catch (IOException damaged) {
            return "";
        }
        return summaries.of(
                new RulesKey((String) parts.get(0), (String) parts.get(1), (Integer) parts.get(2)),
                parts.stream()
                        .skip(FIRST_FACT)
                        .filter(Objects::nonNull)
                        .map(Fact::ofPlain)
                        .toList(),
                seat -> (String) parts.get(2 + seat.number()));
    }
}
