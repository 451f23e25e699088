package parlour.storage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import parlour.match.Capacity;
import parlour.match.StoreException;

/** A first pass that builds nothing: is this a whole match file, of a known format and a size that is safe to read? */
final class MatchFileScan {
    /** Outside the rounds and inputs, which have limits of their own. */
    private static final int MOST_TOKENS = 500_000;

    private static final int MOST_TOKENS_A_ROUND = 100;

    private final Path file;
    private boolean marked;

    private MatchFileScan(Path file) {
        this.file = file;
    }

    static void check(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new StoreException(Files.exists(file) ? "file.notAFile" : "file.missing", file);
        }
        long size = Files.size(file);
        if (size > Capacity.FILE_BYTES) {
            throw new StoreException("file.tooLarge", file, Capacity.FILE_BYTES / 1_000_000);
        }
        try (JsonParser json = MatchFile.JSON.createParser(Files.newInputStream(file))) {
            new MatchFileScan(file).scan(json);
        }
    }

    private void scan(JsonParser json) throws IOException {
        try {
            JsonToken first = json.nextToken();
            if (first == null) {
                throw new StoreException("file.empty", file);
            }
            if (first == JsonToken.START_OBJECT) {
                fields(json);
            } else {
                json.skipChildren();
            }
            if (!marked) {
                throw new StoreException("file.foreign", file);
            }
            if (json.nextToken() != null) {
                throw new StoreException(
                        "file.syntax", file, json.currentLocation().getLineNr());
            }
        } catch (StreamConstraintsException e) {
            boolean deep = json.getParsingContext().getNestingDepth() >= MatchFile.DEEPEST;
            throw new StoreException(deep ? "file.nested" : "file.crowded", file).because(e);
        } catch (JsonProcessingException e) {
            throw broken(json, e).because(e);
        }
    }

    private void fields(JsonParser json) throws IOException {
        long tokens = 0;
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            long before = json.currentTokenCount();
            json.nextToken();
            if (name.equals(MatchFile.MARK)) {
                marked = true;
                checkFormat(json.getValueAsDouble());
            }
            if (json.isExpectedStartArrayToken() && (name.equals("rounds") || name.equals("inputs"))) {
                elements(json);
            } else {
                json.skipChildren();
                tokens += json.currentTokenCount() - before;
            }
            if (tokens > MOST_TOKENS) {
                throw new StoreException("file.crowded", file);
            }
        }
    }

    private void elements(JsonParser json) throws IOException {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            long before = json.currentTokenCount();
            if (json.skipChildren().currentTokenCount() - before > MOST_TOKENS_A_ROUND) {
                throw new StoreException("file.crowded", file);
            }
        }
    }

    private void checkFormat(double format) {
        if (format > MatchFile.FORMAT) {
            throw new StoreException("file.newer", file);
        }
        if (!(format >= 1)) {
            throw new StoreException("file.field", file, MatchFile.MARK);
        }
    }

    private StoreException broken(JsonParser json, JsonProcessingException fault) throws IOException {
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
