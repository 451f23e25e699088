package parlour.storage.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.match.StoreException;

/** The settings on disk, as a properties file in UTF-8. Read and flush it from one thread at a time. */
public final class SettingsFile {
    private static final String FORMAT = "format";
    private static final int VERSION = 1;
    private static final int LARGEST = 1_000_000;

    private final DataFolder folder;
    private final Map<String, Optional<String>> waiting = new ConcurrentHashMap<>();
    private boolean toldNewer;
    private boolean toldReadOnly;

    public SettingsFile(DataFolder folder) {
        this.folder = folder;
    }

    /** A damaged file is set aside, and gives no settings. */
    public Map<String, String> read() {
        try {
            Optional<Properties> sound = parse();
            Properties stored = sound.isPresent() ? sound.get() : loadLocked();
            leftForNewer(stored);
            return stored.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, stored::getProperty));
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    /** Changes one setting, or removes it for null. The change waits for a {@link #flush} that works. Call on any thread. */
    public void put(String key, @Nullable String value) {
        waiting.put(key, Optional.ofNullable(value));
    }

    /** Writes the waiting changes and keeps the others as they are on disk, where another window may have changed them. */
    public void flush() {
        Map<String, Optional<String>> changes = Map.copyOf(waiting);
        if (changes.isEmpty()) {
            return;
        }
        try {
            FolderLock lock = FolderLock.take(folder);
            try (lock) {
                Properties stored = load();
                if (!leftForNewer(stored)) {
                    stored.putIfAbsent(FORMAT, Integer.toString(VERSION));
                    changes.forEach((key, value) -> stored.compute(key, (same, old) -> value.orElse(null)));
                    WholeFile.write(folder.settings(), out -> stored.store(out, "Parlour settings"));
                }
            }
        } catch (WholeFile.ReadOnlyException e) {
            // Someone meant the settings to stay, and the history is saved all the same.
            if (!toldReadOnly) {
                toldReadOnly = true;
                folder.tell(new StoreException("trouble.readOnlySettings", folder.settings()));
            }
        } catch (IOException e) {
            throw folder.trouble(e);
        }
        // A setting that has changed again meanwhile still waits.
        changes.forEach(waiting::remove);
    }

    private Properties loadLocked() throws IOException {
        FolderLock lock = FolderLock.take(folder);
        try (lock) {
            return load();
        }
    }

    /** Call under the lock, or the file set aside could be the sound one that another window has just written. */
    private Properties load() throws IOException {
        Optional<Properties> sound = parse();
        if (sound.isEmpty()) {
            Path aside = Files.move(folder.settings(), folder.unusedName("settings-damaged", ".properties"));
            folder.tell(new StoreException("trouble.damagedSettings", aside));
        }
        return sound.orElseGet(Properties::new);
    }

    private Optional<Properties> parse() throws IOException {
        Path file = folder.settings();
        if (!Files.exists(file)) {
            return Optional.of(new Properties());
        }
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST) {
            return Optional.empty();
        }
        return SettingsText.parse(Files.readAllBytes(file))
                .filter(stored -> format(stored).matches("[0-9]{1,9}"));
    }

    private boolean leftForNewer(Properties stored) {
        boolean newer = Integer.parseInt(format(stored)) > VERSION;
        if (newer && !toldNewer) {
            toldNewer = true;
            folder.tell(new StoreException("trouble.newerSettings", folder.settings()));
        }
        return newer;
    }

    private static String format(Properties stored) {
        return stored.getProperty(FORMAT, "1").strip();
    }
}
