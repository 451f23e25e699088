package parlour.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.match.StoreException;

/**
 * The folder that holds all that Parlour keeps. Naming it creates nothing.
 *
 * @param news hears, on any thread, of faults that were worked around, such as a damaged file that was set aside
 */
public record DataFolder(Path path, Consumer<StoreException> news) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    public DataFolder(Path path) {
        this(path, unheard -> {});
    }

    /** The folder chosen on the command line, else {@code PARLOUR_HOME}, else the system's usual one. */
    public static DataFolder locate(@Nullable Path chosen) {
        return locate(chosen, System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", ""));
    }

    static DataFolder locate(@Nullable Path chosen, Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path path = Optional.ofNullable(chosen)
                .or(() -> variable.apply("PARLOUR_HOME"))
                .orElseGet(() -> usual(variable, system, variable.apply("HOME").orElseGet(() -> Path.of(userHome))));
        return new DataFolder(path.toAbsolutePath());
    }

    private static Path usual(Function<String, Optional<Path>> variable, String system, Path home) {
        if (system.startsWith("Windows")) {
            // Not the roaming folder: a live database must not be synchronised.
            return variable.apply("LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Parlour");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Parlour");
        }
        return variable.apply("XDG_DATA_HOME")
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".local/share"))
                .resolve("parlour");
    }

    public DataFolder telling(Consumer<StoreException> listener) {
        return new DataFolder(path, listener);
    }

    public Path database() {
        return path.resolve("history.db");
    }

    public Path settings() {
        return path.resolve("settings.properties");
    }

    Path locks() {
        return path.resolve("matches.lock");
    }

    /** Whether the file is the history or the settings, under any name. */
    boolean keeps(Path file) {
        return Stream.of(database(), path.resolve("history.db-wal"), settings()).anyMatch(own -> {
            try {
                return Files.isSameFile(own, file);
            } catch (IOException oneIsMissing) {
                return false;
            }
        });
    }

    void tell(StoreException fault) {
        news.accept(fault);
    }

    /** A dated name that no file has. */
    Path unusedName(String stem, String suffix) {
        String dated = stem + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        Path name = path.resolve(dated + suffix);
        for (int n = 2; Files.exists(name); n++) {
            name = path.resolve(dated + "-" + n + suffix);
        }
        return name;
    }

    void create() throws IOException {
        // A folder reached through a link is a folder, though createDirectories may say otherwise.
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
    }

    /** Its path, once it exists. */
    public Path created() {
        try {
            create();
            return path;
        } catch (IOException e) {
            throw trouble(e);
        }
    }

    /** The fault, with its cause in plain words. */
    StoreException trouble(Exception cause) {
        return new StoreException("trouble.stop.folder", path, reason(cause)).because(cause);
    }

    /** Why a file could not be used, as a phrase. */
    public static String reason(Exception cause) {
        if (cause instanceof FileAlreadyExistsException) {
            return StoreException.phrase("reason.file");
        }
        if (cause instanceof AccessDeniedException) {
            return StoreException.phrase("reason.denied");
        }
        if (cause instanceof NoSuchFileException) {
            return StoreException.phrase("reason.missing");
        }
        if (cause instanceof FileSystemException fault && fault.getReason() != null) {
            return fault.getReason().toLowerCase(Locale.ROOT);
        }
        // SQLite's driver puts the readable part last, in brackets.
        return String.valueOf(cause.getMessage())
                .replaceFirst("^\\[SQLITE_.*?\\((.*)\\)$", "$1")
                .replace("disk I/O error", StoreException.phrase("reason.disk"));
    }
}
