package parlour.games.texty.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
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
 * @param inEditorsForm whether it has a byte-order mark and line feeds alone. The editor saves no stray quotation mark
 *     and no entry above a header, so in such a file neither is suspected.
 */
record TextFile(String name, String text, Charset encoding, boolean inEditorsForm) {
    /** Text copied from a web page or a chat may come between these marks. Their lines stay, to keep the numbering. */
    private static final Pattern FENCED = Pattern.compile("(?s)\\A(\\s*+)```\\w*(\n.*\n)```\\s*+\\z");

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
        if (!decoded.encoding().name().startsWith("UTF-16")
                && !decoded.encoding().name().startsWith("UTF-32")) {
            OptionalInt odd = oddLine(bytes, whole.length() == bytes.length);
            if (odd.isPresent()) {
                faults.add(name, odd.getAsInt() + 1, "file.mixed");
                return Optional.empty();
            }
        }
        if (decoded.looksGarbled() && PackFiles.spriteAt(name).isEmpty()) {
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

    /** In a file of which only some lines are UTF-8, as when two programs have added to it, the first of the rarer kind. */
    private static OptionalInt oddLine(byte[] bytes, boolean readAsSingleBytes) {
        if (DecodedText.inUtf8(bytes).isPresent()) {
            return OptionalInt.empty();
        }
        List<String> lines = new String(bytes, ISO_8859_1).lines().toList();
        Map<Boolean, List<Integer>> byUtf8 = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).chars().anyMatch(each -> each > 127))
                .boxed()
                .collect(Collectors.partitioningBy(line ->
                        DecodedText.inUtf8(lines.get(line).getBytes(ISO_8859_1)).isPresent()));
        List<Integer> utf8 = byUtf8.getOrDefault(true, List.of());
        List<Integer> other = byUtf8.getOrDefault(false, List.of());
        boolean mostlyUtf8 = utf8.size() > other.size() || new String(bytes, UTF_8).startsWith("\uFEFF");
        // A few Chinese or Japanese characters can pass for UTF-8 by chance.
        return (mostlyUtf8 ? other : readAsSingleBytes ? utf8 : List.<Integer>of())
                .stream().mapToInt(Integer::intValue).findFirst();
    }
}
