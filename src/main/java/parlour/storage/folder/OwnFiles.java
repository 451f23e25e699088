package parlour.storage.folder;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import parlour.match.StoreException;

/** The files that Parlour keeps for itself. */
public final class OwnFiles {

    private static final Pattern COPY = Pattern.compile(
            "history-(format-.*|damaged-.*|draft)\\.db(-wal|-shm|-journal)?|settings-damaged-.*\\.properties",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern LOG = Pattern.compile("errors(-older)?\\.log", Pattern.CASE_INSENSITIVE);

    private static final Pattern HISTORY =
            Pattern.compile("history\\.db(-wal|-shm|-journal)?", Pattern.CASE_INSENSITIVE);

    private static final Pattern SETTINGS_OR_LOCK =
            Pattern.compile("settings\\.properties|(folder|matches)\\.lock", Pattern.CASE_INSENSITIVE);

    private interface Writing {
        void run() throws IOException;
    }

    private OwnFiles() {}

    /** Writes a file that the player has named, unless it is one of Parlour's own. */
    public static void export(DataFolder folder, Path file, WholeFile.Content content) {
        guarded(folder, file, () -> WholeFile.write(file, content));
    }

    /** The same, for a picture. Gives the file. */
    public static Path export(DataFolder folder, Path file, byte[] bytes) {
        guarded(folder, file, () -> WholeFile.write(file, bytes));
        return file;
    }

    private static void guarded(DataFolder folder, Path file, Writing writing) {
        try {
            if (isOwn(folder, file)) {
                throw new StoreException("file.own", file);
            }
            writing.run();
        } catch (NoSuchFileException e) {
            throw new StoreException("file.noFolder", file).because(e);
        } catch (IOException e) {
            throw new StoreException("file.unwritable", file, DataFolder.reason(e)).because(e);
        }
    }

    /** Deletes the backups, the damaged files that were set aside, and the error logs. */
    public static void deleteCopies(DataFolder folder) {
        try {
            FolderLock lock = FolderLock.take(folder);
            try (lock;
                    DirectoryStream<Path> files = Files.newDirectoryStream(folder.path())) {
                for (Path file : files) {
                    if (isNamed(file, COPY) || isNamed(file, LOG)) {
                        Files.deleteIfExists(file);
                    }
                }
            }
        } catch (IOException e) {
            Object file = e instanceof FileSystemException fault ? fault.getFile() : folder.path();
            throw new StoreException("trouble.notErased", file, DataFolder.reason(e)).because(e);
        }
    }

    /** A history or a copy of one is known by its name in any folder, since it may be another data folder's. */
    private static boolean isOwn(DataFolder folder, Path file) throws IOException {
        Path real = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
        Path parent = real.getParent();
        boolean inFolder = parent != null && Files.exists(folder.path()) && Files.isSameFile(parent, folder.path());
        return isNamed(real, HISTORY)
                || isNamed(real, COPY)
                || (inFolder && (isNamed(real, SETTINGS_OR_LOCK) || isNamed(real, LOG)));
    }

    private static boolean isNamed(Path file, Pattern name) {
        return name.matcher(String.valueOf(file.getFileName())).matches();
    }
}
