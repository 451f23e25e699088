package parlour.storage.matchfile;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.core.Checksum;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.storage.json.Json;

/**
 * All of a match file but its rounds and inputs, in the order in which it is written. 64-bit numbers are text,
 * because many JSON tools would round them.
 *
 * @param setup as JSON
 * @param position the engine's checksum after the last input
 */
record MatchHead(
        String id,
        String game,
        String mode,
        int rules,
        String seed,
        @JsonProperty("seed_text") @Nullable String seedText,
        List<Seated> players,
        @Nullable Ownership owner,
        @JsonRawValue String setup,
        @JsonProperty("started_at") String startedAt,
        @JsonProperty("played_at") String playedAt,
        Status status,
        boolean forfeit,
        Score score,
        long steps,
        String position) {
    /** The field that marks a match file, and holds the version of its format. */
    static final String MARK = "parlour_match";

    static final int FORMAT = 2;

    /** A player. Only a computer has parameters. */
    record Seated(String id, String name, @Nullable Map<String, String> computer) {
        static Seated of(Player player) {
            return new Seated(player.id(), player.name(), player.computer() ? player.parameters() : null);
        }

        Player player() {
            return computer == null ? Player.person(id, name) : new Player(id, name, true, computer);
        }
    }

    static MatchHead of(SavedMatch<?, ?, ?> match) {
        MatchPlan<?, ?, ?> plan = match.header().plan();
        RulesKey key = plan.rules().key();
        Standing standing = match.standing();
        return new MatchHead(
                match.header().id(),
                key.game(),
                key.mode(),
                key.version(),
                Long.toString(plan.seed()),
                plan.seedText().isEmpty() ? null : plan.seedText(),
                plan.lineup().players().stream().map(Seated::of).toList(),
                plan.ownership().orElse(null),
                Json.write(plan.setup()),
                text(match.header().startedAt()),
                text(match.playedAt()),
                standing.status(),
                standing.forfeit(),
                standing.score(),
                standing.steps(),
                Long.toString(standing.checksum()));
    }

    static String text(Instant time) {
        return Instant.ofEpochMilli(time.toEpochMilli()).toString();
    }

    /** Of all that a replay cannot vouch for: what was played, by whom and for whom, and how it ended. */
    String checksum() throws IOException {
        String covered =
                Json.write(Arrays.asList(game, mode, rules, seed, seedText, players, owner, status, forfeit, position));
        return Long.toString(
                new Checksum().add(digest(covered)).add(digest(setup)).value());
    }

    private static long digest(String json) throws IOException {
        try (JsonParser parser = Json.MAPPER.createParser(json)) {
            parser.nextToken();
            return digest(parser);
        }
    }

    /** An object's fields are summed, so that their order makes no difference. */
    private static long digest(JsonParser json) throws IOException {
        Checksum sum = new Checksum();
        if (json.isExpectedStartObjectToken()) {
            long fields = 0;
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                fields += new Checksum().add(name).add(digest(json)).value();
            }
            sum.add(fields);
        } else if (json.isExpectedStartArrayToken()) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                sum.add(digest(json));
            }
        } else {
            // An editor may save the same accented letter in another form.
            sum.add(Normalizer.normalize(json.getText(), Normalizer.Form.NFC));
        }
        return sum.value();
    }
}
