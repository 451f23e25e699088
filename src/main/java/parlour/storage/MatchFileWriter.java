package parlour.storage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import parlour.match.Recording;
import parlour.match.StoreException;
import parlour.match.Transcript;

/** Writes a match file with one field, round or run of inputs a line. {@code Capacity} counts on these lines' sizes. */
final class MatchFileWriter {
    private MatchFileWriter() {}

    static void write(Transcript<?, ?, ?> match, Path file) {
        try {
            WholeFile.write(file, out -> write(match, out));
        } catch (NoSuchFileException e) {
            throw new StoreException("file.noFolder", file).because(e);
        } catch (IOException e) {
            throw new StoreException("file.unwritable", file, DataFolder.reason(e)).because(e);
        }
    }

    private static void write(Transcript<?, ?, ?> match, Writer out) throws IOException {
        out.write("{\n  \"" + MatchFile.MARK + "\": " + MatchFile.FORMAT + ",\n");
        JsonNode head = MatchFile.JSON.valueToTree(MatchFile.Head.of(match));
        for (Map.Entry<String, JsonNode> field : head.properties()) {
            out.write("  \"" + field.getKey() + "\": " + field.getValue() + ",\n");
        }
        array(out, "rounds", match.rounds().stream().map(MatchFile.Line::of));
        out.write(",\n");
        array(out, "inputs", match.saved().recording().folded().stream().map(Recording.Run::line));
        out.write("\n}\n");
    }

    private static void array(Writer out, String name, Stream<?> values) throws IOException {
        out.write("  \"" + name + "\": [\n");
        for (Iterator<?> rest = values.iterator(); rest.hasNext(); ) {
            out.write("    " + MatchFile.JSON.writeValueAsString(rest.next()) + (rest.hasNext() ? ",\n" : "\n"));
        }
        out.write("  ]");
    }
}
