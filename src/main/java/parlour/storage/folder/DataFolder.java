package parlour.storage.folder;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.match.StoreException;
import parlour.system.OperatingSystem;

/**
 * The folder that holds all that Parlour keeps. Naming it creates nothing.
 *
 * @param usual whether it is the system's usual place, and so Parlour's own
 * @param news hears, on any thread, of faults that were worked around, such as a damaged file that was set aside
 * @param upgrading hears, on any thread, how far a long migration has come, ending with 1
 */
public record DataFolder(Path path, boolean usual, Consumer<StoreException> news, DoubleConsumer upgrading) {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT);

    public DataFolder(Path path) {
        this(path, false);
    }

    private DataFolder(Path path, boolean usual) {
        this(path, usual, unheard -> {}, unheard -> {});
    }

    /** The folder chosen on the command line, else {@code PARLOUR_HOME}, else the system's usual one. */
    public static DataFolder locate(@Nullable Path chosen) {
        return locate(chosen, System.getenv(), OperatingSystem.CURRENT, System.getProperty("user.home", ""));
    }

    static DataFolder locate(
            @Nullable Path chosen, Map<String, String> environment, OperatingSystem system, String userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(PathNames::of);
        Optional<Path> named = Optional.ofNullable(chosen).or(() -> variable.apply("PARLOUR_HOME"));
        Path path = named.orElseGet(
                () -> usual(variable, system, variable.apply("HOME").orElseGet(() -> PathNames.of(userHome))));
        return new DataFolder(path.toAbsolutePath(), named.isEmpty());
    }

    private static Path usual(Function<String, Optional<Path>> variable, OperatingSystem system, Path home) {
        if (system == OperatingSystem.WINDOWS) {
            // Not the roaming folder: a live database must not be synchronised.
            return variable.apply("LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Parlour");
        }
        if (system == OperatingSystem.MAC) {
            return home.resolve("Library/Application Support/Parlour");
        }
        return variable.apply("XDG_DATA_HOME")
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".local/share"))
                .resolve("parlour");
    }

    public DataFolder telling(Consumer<StoreException> listener) {
        return new DataFolder(path, usual, listener, upgrading);
    }

    public DataFolder showingUpgrade(DoubleConsumer listener) {
        return new DataFolder(path, usual, news, listener);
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

    /** Where a database is built before it takes its name, so that a crash never leaves half of one there. */
    public Path draftDatabase() {
        return path.resolve("history-draft.db");
    }

    public void tell(StoreException fault) {
        news.accept(fault);
    }

    /** A dated name that no file has. */
    public Path unusedName(String stem, String suffix) {
        String dated = stem + "-" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        Path name = path.resolve(dated + suffix);
        for (int n = 2; Files.exists(name); n++) {
            name = path.resolve(dated + "-" + n + suffix);
        }
        return name;
    }

    /** Readable by its user alone, as the XDG specification asks. */
    public void create() throws IOException {
        // A folder reached through a link is a folder, though createDirectories may say otherwise.
        if (Files.isDirectory(path)) {
            return;
        }
        if (hasPermissions()) {
            Files.createDirectories(path, PosixFilePermissions.asFileAttribute(PRIVATE));
        } else {
            Files.createDirectories(path);
        }
    }

    /** For a folder that an earlier version made. One that the player chose may be shared on purpose, and is left. */
    public void makePrivate() {
        try {
            if (usual && hasPermissions()) {
                Files.setPosixFilePermissions(path, PRIVATE);
            }
        } catch (IOException e) {
            tell(new StoreException("trouble.notPrivate", path, reason(e)));
        }
    }

    private boolean hasPermissions() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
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
    public StoreException trouble(Exception cause) {
        return new StoreException("trouble.stop.folder", path, reason(cause)).because(cause);
    }

    /** Why a file could not be used, as a phrase. */
    public static String reason(Throwable cause) {
        if (cause instanceof FileAlreadyExistsException) {
            return StoreException.phrase("reason.file");
        }
        if (cause instanceof WholeFile.ReadOnlyException) {
            return StoreException.phrase("reason.readOnly");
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
