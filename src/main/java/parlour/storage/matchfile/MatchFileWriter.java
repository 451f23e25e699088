package parlour.storage.matchfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import parlour.core.Engine;
import parlour.match.Capacity;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.StoreException;
import parlour.storage.json.Json;

/** Writes a match file with one field, round or run of inputs a line. {@code Capacity} counts on these lines' sizes. */
final class MatchFileWriter {
    private final Writer out;
    private long bytes;

    private MatchFileWriter(Writer out) {
        this.out = out;
    }

    /** Fails for a match whose file would be refused. */
    static <S, I, E extends Engine<I, E>> void write(SavedMatch<S, I, E> match, Writer out) throws IOException {
        match.header().rules().refusal(match.header().plan()).ifPresent(reason -> {
            throw new StoreException("file.unexportable", reason);
        });
        MatchFileWriter writer = new MatchFileWriter(out);
        MatchHead head = MatchHead.of(match);
        writer.line("{");
        writer.field(MatchHead.MARK, Integer.toString(MatchHead.FORMAT));
        for (Map.Entry<String, String> field : Json.fields(Json.write(head)).entrySet()) {
            writer.field(field.getKey(), field.getValue());
        }
        writer.field("checksum", Json.write(head.checksum()));
        writer.array("rounds", match.rounds().stream().map(RoundLine::of), ",");
        writer.array("inputs", match.recording().folded().stream().map(Recording.Run::line), "");
        writer.line("}");
    }

    private void field(String name, String json) throws IOException {
        line("  \"" + name + "\": " + json + ",");
    }

    private void array(String name, Stream<?> values, String after) throws IOException {
        line("  \"" + name + "\": [");
        for (Iterator<?> rest = values.iterator(); rest.hasNext(); ) {
            line("    " + Json.write(rest.next()) + (rest.hasNext() ? "," : ""));
        }
        line("  ]" + after);
    }

    private void line(String text) throws IOException {
        // With room for the longer line ends that Windows may give it.
        bytes += text.getBytes(UTF_8).length + 2L;
        if (bytes > Capacity.FILE_BYTES) {
            throw new StoreException("file.tooMuch", Capacity.FILE_BYTES / 1_000_000);
        }
        out.write(text);
        out.write('\n');
    }
}
