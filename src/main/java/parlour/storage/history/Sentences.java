package parlour.storage.history;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import parlour.core.Fact;
import parlour.core.Names;
import parlour.core.RulesKey;
import parlour.storage.json.Json;
import parlour.storage.tables.Sql;
import parlour.words.Summaries;

/** Puts the history's distinct sentences into today's words, so that SQL can search and sort by them. */
final class Sentences {
    /** Gives each round its {@link #TEXT}, once {@link #prepareToSort} has run on the connection. */
    static final String JOIN = " CROSS JOIN temp.sentence_texts ON sentence_ref = sentence";

    static final String TEXT = "sentence_text";

    private static final int FIRST_FACT = 5;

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
        return sql.list(
                "SELECT ref, parts FROM sentences",
                row -> new Sentence(row.getLong(1), worded.computeIfAbsent(row.getString(2), this::word)));
    }

    private Wording word(String parts) {
        String text = say(parts);
        return new Wording(text, Names.key(text));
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
