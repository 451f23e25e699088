package parlour.storage.folder;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;

/** Tells settings, however an editor has saved them, from damage. {@link Properties} alone accepts almost anything. */
final class SettingsText {
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");
    private static final Pattern LINE = Pattern.compile("([#!].*|[^=:{\\[\"<]+[=:].*)?", Pattern.DOTALL);

    private SettingsText() {}

    /** Empty if the bytes are not settings. */
    static Optional<Properties> parse(byte[] bytes) throws IOException {
        String text = decode(bytes).replace("\uFEFF", "");
        if (BINARY.matcher(text).find() || !text.lines().map(String::strip).allMatch(LINE.asMatchPredicate())) {
            return Optional.empty();
        }
        Properties settings = new Properties();
        try {
            settings.load(new StringReader(text));
            return Optional.of(settings);
        } catch (IllegalArgumentException brokenEscape) {
            return Optional.empty();
        }
    }

    /** Notepad offers all three encodings. */
    private static String decode(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1) {
            // FF FE or FE FF: the byte-order mark of UTF-16.
            return new String(bytes, UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
