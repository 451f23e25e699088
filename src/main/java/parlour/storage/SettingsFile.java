package parlour.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import parlour.match.StoreException;

/** The settings on disk, as a properties file in UTF-8. */
public final class SettingsFile {
    private static final String FORMAT = "format";

    private final DataFolder folder;

    public SettingsFile(DataFolder folder) {
        this.folder = folder;
    }

    public Map<String, String> read() {
        Properties stored = load();
        return stored.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, stored::getProperty));
    }

    /** Changes one setting and keeps the others as they are on disk, where another window may have changed them. */
    public void put(String key, String value) {
        Properties stored = load();
        stored.putIfAbsent(FORMAT, "1");
        stored.setProperty(key, value);
        try {
            folder.create();
            // Written beside the file and moved over it, so that a crash leaves the old settings or the new.
            Path draft = Files.createTempFile(folder.path(), "settings", ".tmp");
            try {
                try (Writer out = Files.newBufferedWriter(draft, UTF_8)) {
                    stored.store(out, "Parlour settings");
                }
                Files.move(draft, folder.settings(), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    private Properties load() {
        Properties stored = new Properties();
        if (Files.exists(folder.settings())) {
            try {
                // Notepad starts a file with a byte-order mark.
                stored.load(new StringReader(
                        Files.readString(folder.settings(), UTF_8).replace("\uFEFF", "")));
            } catch (IOException | IllegalArgumentException e) {
                throw new StoreException("trouble.settings", folder.settings()).because(e);
            }
        }
        return stored;
    }
}
