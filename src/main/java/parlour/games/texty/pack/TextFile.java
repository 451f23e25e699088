package parlour.games.texty.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.storage.folder.DecodedText;

/**
 * One of a pack's files, whichever way it was saved.
 *
 * @param name its path within the pack, as spelt there
 * @param text with a line feed after every line
 * @param byEditor whether it is as the editor saves a table, with a byte-order mark and line feeds alone
 */
record TextFile(String name, String text, Charset encoding, boolean byEditor) {
    /** Text copied from a web page or a chat may come between these marks. Their lines stay, to keep the numbering. */
    private static final Pattern FENCED = Pattern.compile("(?s)\\A(\\s*+)```\\w*(\n.*\n)```\\s*+\\z");

    private static final Pattern ACCENTS = Pattern.compile("[¡-ÿ]{4,}");

    /** Empty, with a fault noted, if the bytes are too many or are not text in one encoding. */
    static Optional<TextFile> decode(String name, byte[] bytes, Faults faults) {
        if (bytes.length > Folder.MOST_BYTES) {
            return faults.refuse(name, "file.large", Folder.MOST_MEGABYTES);
        }
        DecodedText decoded = DecodedText.of(bytes);
        String whole = decoded.text();
        if (whole.contains("\0")) {
            return faults.refuse(name, "file.binary");
        }
        OptionalInt foreign = DecodedText.inUtf8(bytes).isPresent() ? OptionalInt.empty() : foreignLine(decoded, bytes);
        if (foreign.isPresent()) {
            faults.add(name, foreign.getAsInt() + 1, "file.mixed");
            return Optional.empty();
        }
        if (isGarbled(decoded) && PackFiles.spriteAt(name).isEmpty()) {
            return faults.refuse(name, "file.encoding");
        }
        String text = whole.lines()
                .collect(Collectors.joining("\n", "", "\n"))
                .replace("\uFEFF", "")
                // Files joined by Windows' copy command end in Ctrl+Z.
                .replaceFirst("\\x1A\\n\\z", "\n");
        return Optional.of(new TextFile(
                name,
                FENCED.matcher(text).replaceFirst("$1$2"),
                decoded.encoding(),
                decoded.encoding().equals(UTF_8) && whole.startsWith("\uFEFF") && !whole.contains("\r")));
    }

    /** A few words of another alphabet pass for Western text, but come out as runs of accents. */
    private static boolean isGarbled(DecodedText decoded) {
        return !decoded.encoding().name().startsWith("UTF")
                && ACCENTS.matcher(decoded.text())
                        .results()
                        .anyMatch(run -> run.group().chars().distinct().count() > 2);
    }

    /** The first line, from 0, that is not in the file's encoding, as when two programs have added to it. */
    private static OptionalInt foreignLine(DecodedText decoded, byte[] bytes) {
        List<String> lines = decoded.text().lines().toList();
        List<String> raw = new String(bytes, ISO_8859_1).lines().toList();
        // Any bytes pass for an encoding of single bytes, but few pass for UTF-8 by chance.
        boolean singleBytes = decoded.text().length() == bytes.length && lines.size() == raw.size();
        return IntStream.range(0, lines.size())
                .filter(line ->
                        lines.get(line).contains("\uFFFD") || (singleBytes && isBeyondAsciiInUtf8(raw.get(line))))
                .findFirst();
    }

    private static boolean isBeyondAsciiInUtf8(String raw) {
        return DecodedText.inUtf8(raw.getBytes(ISO_8859_1))
                .filter(line -> !line.text().equals(raw))
                .isPresent();
    }
}
