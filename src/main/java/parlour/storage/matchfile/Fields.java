package parlour.storage.matchfile;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.match.StoreException;
import parlour.storage.json.Json;
import parlour.words.Words;

/** The top-level fields of one match file, each as its JSON text. Reading one fails with the field's name and fault. */
final class Fields {
    /** Each of these can be megabytes long, and is streamed later. */
    static final Set<String> STREAMED = Set.of("rounds", "inputs");

    private final Map<String, String> texts = new HashMap<>();
    private final Path file;
    private final FieldFaults faults;
    private Words words = Words.shared(Locale.ROOT);

    /** Makes sense of one value, or throws. */
    interface Reading<T> {
        T get() throws IOException;
    }

    /** Fails unless the file is whole, is JSON and is marked as a match file. */
    Fields(Path file) throws IOException {
        this.file = file;
        faults = new FieldFaults(file);
        try (JsonParser json = Json.MAPPER.createParser(Files.newInputStream(file))) {
            try {
                readAll(json);
            } catch (JsonProcessingException e) {
                throw broken(json, e).because(e);
            }
        }
    }

    FieldFaults faults() {
        return faults;
    }

    /** A game words its own limits. */
    void useWordsOf(String game) {
        words = Words.of(game, Locale.ROOT);
    }

    String text(String name) {
        String text = texts.get(name);
        if (text == null || text.equals("null")) {
            throw faults.of(name, "missing");
        }
        return text;
    }

    <T> T get(String name, Class<T> type) {
        String text = text(name);
        return valid(name, () -> strict(type).readValue(text));
    }

    <T> Optional<T> optional(String name, Class<T> type) {
        return texts.getOrDefault(name, "null").equals("null") ? Optional.empty() : Optional.of(get(name, type));
    }

    <T> T valid(String name, Reading<T> reading) {
        try {
            return reading.get();
        } catch (StoreException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw faults.of(name, e, words);
        }
    }

    /** For records that need all their fields, and ignore any others. */
    static ObjectReader strict(Class<?> type) {
        return Json.MAPPER
                .readerFor(type)
                .withFeatures(
                        DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                        DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    private void readAll(JsonParser json) throws IOException {
        if (json.nextToken() == null) {
            throw new StoreException("file.empty", file);
        }
        if (!json.isExpectedStartObjectToken()) {
            json.skipChildren();
            throw new StoreException("file.foreign", file);
        }
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            if (json.nextToken() == JsonToken.START_ARRAY && STREAMED.contains(name)) {
                json.skipChildren();
                texts.put(name, "[]");
            } else {
                texts.put(name, Json.text(json));
            }
        }
        if (!texts.containsKey(MatchHead.MARK)) {
            throw new StoreException("file.foreign", file);
        }
        if (json.nextToken() != null) {
            throw new StoreException("file.syntax", file, json.currentLocation().getLineNr());
        }
    }

    private StoreException broken(JsonParser json, JsonProcessingException fault) throws IOException {
        if (fault instanceof StreamConstraintsException) {
            return new StoreException(
                    json.getParsingContext().getNestingDepth() >= Json.DEEPEST ? "file.nested" : "file.crowded", file);
        }
        boolean marked = texts.containsKey(MatchHead.MARK);
        // Jackson has a type for only some of the places where input can end.
        boolean ended = fault instanceof JsonEOFException
                || String.valueOf(fault.getOriginalMessage()).contains("end-of-input")
                || (marked
                        && json.currentLocation().getByteOffset() >= Files.size(file)
                        && !json.getParsingContext().inRoot());
        if (ended) {
            return new StoreException("file.cutShort", file);
        }
        return marked
                ? new StoreException("file.syntax", file, json.currentLocation().getLineNr())
                : new StoreException("file.foreign", file);
    }
}
