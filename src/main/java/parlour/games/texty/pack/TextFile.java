package parlour.games.texty.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One of a pack's files, whichever way it was saved.
 *
 * @param name its path within the pack, as spelt there
 * @param text with a line feed after every line
 */
record TextFile(String name, String text) {
    /** Text copied from a web page or a chat may come between these marks. Their lines stay, to keep the numbering. */
    private static final Pattern FENCED = Pattern.compile("(?s)\\A(\\s*+)```\\w*(\n.*\n)```\\s*+\\z");

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    /** Empty, with a fault noted, if the bytes are too many or are not text. */
    static Optional<TextFile> decode(String name, byte[] bytes, Faults faults) {
        return bytes.length > Folder.MOST_BYTES
                ? faults.refuse(name, "file.large", Folder.MOST_MEGABYTES)
                : decode(name, bytes).or(() -> faults.refuse(name, "file.binary"));
    }

    /** Empty if the bytes are not text, as a spreadsheet's own format is not. */
    static Optional<TextFile> decode(String name, byte[] bytes) {
        String text = utf16(bytes)
                .map(charset -> new String(bytes, charset).lines())
                .orElseGet(() -> new String(bytes, ISO_8859_1).lines().map(TextFile::utf8OrWindows))
                .collect(Collectors.joining("\n", "", "\n"))
                .replace("\uFEFF", "")
                // Files joined by Windows' copy command end in Ctrl+Z.
                .replaceFirst("\\x1A\\n\\z", "\n");
        return text.contains("\0")
                ? Optional.empty()
                : Optional.of(new TextFile(name, FENCED.matcher(text).replaceFirst("$1$2")));
    }

    /** Told by its byte-order mark, or else by the zero that is half of every Latin letter. */
    private static Optional<Charset> utf16(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (mark == 0xFFFE || mostlyZero(bytes, 1)) {
            return Optional.of(UTF_16LE);
        }
        return mark == 0xFEFF || mostlyZero(bytes, 0) ? Optional.of(UTF_16BE) : Optional.empty();
    }

    private static boolean mostlyZero(byte[] bytes, int half) {
        int pairs = bytes.length / 2;
        return IntStream.range(0, pairs)
                        .filter(pair -> bytes[2 * pair + half] == 0)
                        .count()
                > pairs / 2;
    }

    /** Line by line, since a file that two programs have added to may hold both. */
    private static String utf8OrWindows(String raw) {
        byte[] bytes = raw.getBytes(ISO_8859_1);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, WINDOWS);
        }
    }
}
