package parlour.storage.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How SQLite keeps a transaction whole. */
enum JournalMode {
    /** Quick, and reading never holds up saving. It needs shared memory, which a network file system cannot give. */
    WAL,
    /** A rollback journal, which works everywhere. */
    TRUNCATE;

    private static final Set<String> LOCAL = Set.of(
            "apfs",
            "bcachefs",
            "btrfs",
            "exfat",
            "ext2",
            "ext3",
            "ext4",
            "f2fs",
            "hfs",
            "jfs",
            "overlay",
            "tmpfs",
            "vfat",
            "xfs",
            "zfs");

    static JournalMode safeIn(Path folder) {
        try {
            Path real = folder.toRealPath();
            return safeOn(
                    Files.getFileStore(real).type(), String.valueOf(real.getRoot()), System.getenv("SystemDrive"));
        } catch (IOException unknown) {
            return TRUNCATE;
        }
    }

    /** Only what is known to be local gets the log. Windows calls a network drive NTFS too, so there the drive decides. */
    static JournalMode safeOn(String fileSystem, String root, @Nullable String systemDrive) {
        boolean local = root.equals("/") ? LOCAL.contains(fileSystem) : root.equalsIgnoreCase(systemDrive + "\\");
        return local ? WAL : TRUNCATE;
    }
}
