package parlour.storage.matchfile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.core.Catalogue;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Names;
import parlour.core.Ownership;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.match.Capacity;
import parlour.match.Header;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.match.TimedRound;
import parlour.storage.json.FormatOneSetup;
import parlour.storage.json.Json;

/** Reads one match file of any released format, trusting nothing in it. */
final class MatchFileReader {
    private static final Pattern ID = Pattern.compile("\\p{Alnum}[\\p{Alnum}-]{0,63}");

    private final Path file;
    private final Catalogue games;
    private final Fields fields;
    private final FieldFaults faults;
    private final List<TimedRound> rounds = new ArrayList<>();
    private final StringBuilder inputs = new StringBuilder();
    private Instant latest = Instant.MIN;

    MatchFileReader(Path file, Catalogue games) throws IOException {
        this.file = file;
        this.games = games;
        fields = new Fields(file);
        faults = fields.faults();
    }

    SavedMatch<?, ?, ?> read() throws IOException {
        int format = fields.get(MatchHead.MARK, int.class);
        if (format > MatchHead.FORMAT) {
            throw new StoreException("file.newer", file);
        }
        require(format >= 1, MatchHead.MARK, "positive");
        Game game = games.game(fields.get("game", String.class))
                .orElseThrow(() -> new StoreException("file.unknownGame", file, "game"));
        fields.useWordsOf(game.id());
        MatchHead head = head(game.id(), format);
        require(head.rules() >= 1, "rules", "positive");
        Rules<?, ?, ?> rules = games.rules(new RulesKey(head.game(), head.mode(), head.rules()))
                .orElseThrow(() -> new StoreException(
                        game.rules().stream()
                                        .anyMatch(known -> known.key().mode().equals(head.mode()))
                                ? "file.newer"
                                : "file.unknownGame",
                        file,
                        "mode"));
        SavedMatch<?, ?, ?> match = match(head, rules);
        if (format > 1 && !fields.get("checksum", String.class).equals(head.checksum())) {
            throw new StoreException("file.checksum", file);
        }
        return match;
    }

    private MatchHead head(String game, int format) {
        FormatOneSetup old =
                format == 1 ? fields.valid("setup", () -> FormatOneSetup.read(game, fields.text("setup"))) : null;
        return new MatchHead(
                fields.get("id", String.class),
                game,
                old == null ? fields.get("mode", String.class) : old.mode(),
                fields.get("rules", int.class),
                number("seed"),
                fields.optional("seed_text", String.class).orElse(null),
                old == null
                        ? players()
                        : old.lineup().players().stream()
                                .map(MatchHead.Seated::of)
                                .toList(),
                fields.optional("owner", Ownership.class).orElse(null),
                old == null ? fields.text("setup") : old.setup(),
                fields.get("started_at", String.class),
                fields.get("played_at", String.class),
                fields.get("status", Status.class),
                fields.optional("forfeit", boolean.class).orElse(false),
                fields.get("score", Score.class),
                fields.get("steps", long.class),
                number(old == null ? "position" : "checksum"));
    }

    private List<MatchHead.Seated> players() {
        return fields.valid(
                "players",
                () -> List.of(Json.MAPPER
                        .readerFor(MatchHead.Seated[].class)
                        .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                        .<MatchHead.Seated[]>readValue(fields.text("players"))));
    }

    private <S, I, E extends Engine<I, E>> SavedMatch<S, I, E> match(MatchHead head, Rules<S, I, E> rules)
            throws IOException {
        require(ID.matcher(head.id()).matches(), "id", "id");
        S setup = setup(head.setup(), rules.setupType());
        Lineup lineup = lineup(head);
        MatchPlan<S, I, E> plan = fields.valid(
                "players",
                () -> new MatchPlan<>(
                        rules,
                        setup,
                        lineup,
                        Long.parseLong(head.seed()),
                        Objects.requireNonNullElse(head.seedText(), ""),
                        Optional.ofNullable(head.owner())));
        fields.valid("setup", () -> rules.refusal(plan)).ifPresent(reason -> {
            throw new StoreException("file.inconsistent", file, reason);
        });
        Header<S, I, E> header = new Header<>(head.id(), plan, time("started_at", head.startedAt()));
        readRoundsAndInputs();
        Recording recording = Recording.parse(inputs.toString());
        if (Math.max(head.steps(), recording.steps()) > Capacity.STEPS) {
            throw new StoreException("file.tooLong", file, Capacity.STEPS);
        }
        Standing standing = new Standing(
                head.status(),
                head.forfeit(),
                head.steps(),
                rounds.size(),
                head.score(),
                Long.parseLong(head.position()));
        return new SavedMatch<>(header, recording, rounds, standing, inOrder(time("played_at", head.playedAt())));
    }

    private <S> S setup(String json, Class<S> type) {
        return fields.valid("setup", () -> {
            try {
                return Json.MAPPER.readValue(json, type);
            } catch (ValueInstantiationException refused) {
                // A setup may leave out a field that has a default. Only when it cannot is it asked which is missing.
                Fields.strict(type).readValue(json);
                throw refused;
            }
        });
    }

    /** A name from a file obeys the same rules as one that is typed. */
    private Lineup lineup(MatchHead head) {
        for (int i = 0; i < head.players().size(); i++) {
            MatchHead.Seated player = head.players().get(i);
            String field = "players[" + i + "].";
            require(player.name() != null, field + "name", "missing");
            require(player.id() != null, field + "id", "missing");
            String tidy = fields.valid(field + "name", () -> Names.checked(player.name()));
            require(tidy.equals(Normalizer.normalize(player.name(), Normalizer.Form.NFC)), field + "name", "spaces");
            if (player.computer() == null) {
                require(!player.id().startsWith(head.game() + ":"), field + "computer", "missing");
                require(player.id().isEmpty() || ID.matcher(player.id()).matches(), field + "id", "id");
            } else {
                require(player.id().startsWith(head.game() + ":"), field + "id", "computerId");
            }
        }
        return fields.valid(
                "players",
                () -> new Lineup(
                        head.players().stream().map(MatchHead.Seated::player).toList()));
    }

    private void readRoundsAndInputs() throws IOException {
        Fields.STREAMED.forEach(name -> require(fields.text(name).equals("[]"), name, "list"));
        ObjectReader lines = Fields.strict(RoundLine.class);
        try (JsonParser json = Json.MAPPER.createParser(Files.newInputStream(file))) {
            json.nextToken();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                if (!Fields.STREAMED.contains(name)) {
                    json.skipChildren();
                    continue;
                }
                for (int i = 0; json.nextToken() != JsonToken.END_ARRAY; i++) {
                    if (name.equals("inputs")) {
                        readInput(json, i);
                    } else {
                        readRound(json, lines, "rounds[" + i + "]");
                    }
                }
            }
        }
    }

    private void readInput(JsonParser json, int index) throws IOException {
        try {
            inputs.append(Recording.Run.parse(json.getText()).line()).append('\n');
        } catch (IllegalArgumentException e) {
            throw faults.of("inputs[" + index + "]", "run").because(e);
        }
    }

    private void readRound(JsonParser json, ObjectReader lines, String field) {
        if (rounds.size() == 2 * Capacity.ROUNDS) {
            throw new StoreException("file.crowded", file);
        }
        require(json.isExpectedStartObjectToken(), field, "object");
        RoundLine line = fields.valid(field, () -> lines.readValue(json));
        rounds.add(new TimedRound(line.toRound(), inOrder(time(field + ".at", line.at()))));
    }

    /** A clock that was set back must not reorder the rounds. */
    private Instant inOrder(Instant time) {
        latest = time.isAfter(latest) ? time : latest;
        return latest;
    }

    private Instant time(String field, String text) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(text);
            require(time.getYear() >= 1 && time.getYear() <= 9_999, field, "time");
            return time.toInstant();
        } catch (DateTimeException e) {
            throw faults.of(field, "time").because(e);
        }
    }

    private String number(String field) {
        try {
            return Long.toString(Long.parseLong(fields.get(field, String.class)));
        } catch (NumberFormatException e) {
            throw faults.of(field, "number").because(e);
        }
    }

    private void require(boolean sound, String field, String problem) {
        if (!sound) {
            throw faults.of(field, problem);
        }
    }
}
