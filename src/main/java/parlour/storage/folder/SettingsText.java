package parlour.storage.folder;

import java.io.IOException;
import java.io.StringReader;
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
        String text = DecodedText.of(bytes).text().replace("\uFEFF", "");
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
}
