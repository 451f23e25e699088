package parlour.storage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Names;
import parlour.core.Seat;
import parlour.match.Capacity;
import parlour.match.Header;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.StoreException;
import parlour.match.Transcript;

/** Reads one match file, trusting nothing in it. Rounds and inputs are streamed, so the largest fits a small heap. */
final class MatchFileReader {
    private static final Pattern ID = Pattern.compile("\\p{Alnum}[\\p{Alnum}-]{0,63}");

    private final Path file;
    private final Function<String, Optional<Game<?, ?, ?>>> games;
    private final ObjectNode fields = MatchFile.JSON.createObjectNode();
    private final List<Transcript.Entry> rounds = new ArrayList<>();
    private final StringBuilder inputs = new StringBuilder();

    /** Makes sense of one value, or throws. */
    private interface Reading<T> {
        T get() throws IOException;
    }

    MatchFileReader(Path file, Function<String, Optional<Game<?, ?, ?>>> games) {
        this.file = file;
        this.games = games;
    }

    Transcript<?, ?, ?> read() {
        try {
            MatchFileScan.check(file);
            try (JsonParser json = MatchFile.JSON.createParser(Files.newInputStream(file))) {
                json.nextToken();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    readField(json, name);
                }
            }
            MatchFile.Head head = head();
            return transcript(
                    head, games.apply(head.game()).orElseThrow(() -> new StoreException("file.unknownGame", file)));
        } catch (IOException e) {
            throw new StoreException("file.unreadable", file, DataFolder.reason(e)).because(e);
        }
    }

    private void readField(JsonParser json, String name) throws IOException {
        boolean array = json.nextToken() == JsonToken.START_ARRAY;
        if (name.equals("rounds") || name.equals("inputs")) {
            require(name, array);
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readElement(json, name);
            }
        } else {
            fields.set(name, valid(name, json::readValueAsTree));
        }
    }

    private void readElement(JsonParser json, String array) throws IOException {
        if (array.equals("inputs")) {
            inputs.append(valid(array, () -> Recording.Run.parse(json.getText()))
                            .line())
                    .append('\n');
        } else if (rounds.size() < 2 * Capacity.ROUNDS) {
            rounds.add(valid(array, () -> json.readValueAs(MatchFile.Line.class).entry()));
        } else {
            throw new StoreException("file.crowded", file);
        }
    }

    private MatchFile.Head head() throws IOException {
        try {
            return MatchFile.JSON.treeToValue(fields, MatchFile.Head.class);
        } catch (JsonMappingException e) {
            String field =
                    e.getPath().isEmpty() ? MatchFile.MARK : e.getPath().get(0).getFieldName();
            throw new StoreException("file.field", file, Objects.toString(field)).because(e);
        }
    }

    private <S, I, E extends Engine<I>> Transcript<S, I, E> transcript(MatchFile.Head head, Game<S, I, E> latest)
            throws IOException {
        Recording recording = Recording.parse(inputs.toString());
        if (Math.max(head.steps(), recording.steps()) > Capacity.STEPS) {
            throw new StoreException("file.tooLong", file, Capacity.STEPS);
        }
        require("id", ID.matcher(head.id()).matches());
        require("rules", head.rules() >= 1);
        Game<S, I, E> game = latest.underRules(head.rules()).orElseThrow(() -> new StoreException("file.newer", file));
        Header<S, I, E> header = new Header<>(
                head.id(),
                game,
                valid("setup", () -> setup(head, game)),
                valid("seed", () -> Long.parseLong(head.seed())),
                valid("started_at", () -> MatchFile.time(head.startedAt())));
        long checksum = valid("checksum", () -> Long.parseLong(head.checksum()));
        Standing standing = new Standing(head.status(), head.steps(), rounds.size(), head.score(), checksum);
        return new Transcript<>(
                new SavedMatch<>(header, recording, standing),
                rounds,
                valid("played_at", () -> MatchFile.time(head.playedAt())));
    }

    private <S> S setup(MatchFile.Head head, Game<S, ?, ?> game) {
        S setup = SetupJson.read(head.setup().toString(), game.setupType());
        for (Seat seat : Seat.values()) {
            // A name from a file obeys the same rules as one that is typed.
            String name = game.lineup(setup).name(seat);
            require("setup", Names.checked(name).equals(Normalizer.normalize(name, Normalizer.Form.NFC)));
        }
        return setup;
    }

    private void require(String field, boolean sound) {
        if (!sound) {
            throw new StoreException("file.field", file, field);
        }
    }

    private <T> T valid(String field, Reading<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (JsonProcessingException | RuntimeException e) {
            throw new StoreException("file.field", file, field).because(e);
        }
    }
}
