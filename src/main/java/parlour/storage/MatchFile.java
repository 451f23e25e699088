package parlour.storage;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.match.Header;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.match.Transcript;

/** The shape of a match file's JSON. */
final class MatchFile {
    /** The field that marks a match file, and holds the version of its format. */
    static final String MARK = "parlour_match";

    static final int FORMAT = 1;
    static final int DEEPEST = 32;

    static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxStringLength(100_000)
                            .maxTokenCount(3_000_000)
                            .build())
                    .build())
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT, DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** All but the rounds and inputs. 64-bit numbers are text, because many JSON tools would round them. */
    record Head(
            String id,
            String game,
            int rules,
            String seed,
            JsonNode setup,
            @JsonProperty("started_at") String startedAt,
            @JsonProperty("played_at") String playedAt,
            Status status,
            Score score,
            long steps,
            String checksum) {
        static Head of(Transcript<?, ?, ?> match) {
            Header<?, ?, ?> header = match.header();
            Standing standing = match.saved().standing();
            return new Head(
                    header.id(),
                    header.game().id(),
                    header.game().rulesVersion(),
                    Long.toString(header.seed()),
                    JSON.valueToTree(header.setup()),
                    text(header.startedAt()),
                    text(match.playedAt()),
                    standing.status(),
                    standing.score(),
                    standing.steps(),
                    Long.toString(standing.checksum()));
        }
    }

    /** One round. */
    record Line(int round, String at, Outcome outcome, Score score, List<Object> facts) {
        static Line of(Transcript.Entry entry) {
            Round round = entry.round();
            List<Object> facts = round.facts().stream()
                    .<Object>map(
                            fact -> fact instanceof Fact.Amount amount ? amount.value() : ((Fact.Word) fact).value())
                    .toList();
            return new Line(round.number(), text(entry.at()), round.outcome(), round.score(), facts);
        }

        Transcript.Entry entry() {
            if (facts.size() > Schema.FACTS) {
                throw new IllegalArgumentException("More facts than a round has");
            }
            List<Fact> read = facts.stream()
                    .map(fact -> fact instanceof Integer || fact instanceof Long
                            ? Fact.of(((Number) fact).longValue())
                            : new Fact.Word(String.valueOf(fact)))
                    .toList();
            return new Transcript.Entry(new Round(round, outcome, score, read), time(at));
        }
    }

    private MatchFile() {}

    /** Throws {@link java.time.DateTimeException} or {@link IllegalArgumentException} for what is no time of play. */
    static Instant time(String text) {
        OffsetDateTime time = OffsetDateTime.parse(text);
        if (time.getYear() < 1 || time.getYear() > 9_999) {
            throw new IllegalArgumentException("Not a time of play: " + text);
        }
        return time.toInstant();
    }

    private static String text(Instant time) {
        return Instant.ofEpochMilli(time.toEpochMilli()).toString();
    }
}
