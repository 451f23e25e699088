package parlour.storage.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes beside a file and moves it over, so that a crash or a full disk leaves the old file or the new. */
public final class WholeFile {
    /** As Linux and macOS name a stream that the process has open. */
    private static final Pattern OPEN_STREAM = Pattern.compile("/dev/std(out|err)|/dev/fd/\\d+|/proc/[^/]+/fd/\\d+");

    /** Gives the text. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The file is marked read-only, which would not by itself keep another from being moved over it. */
    static final class ReadOnlyException extends IOException {
        private static final long serialVersionUID = 1;

        ReadOnlyException(Path file) {
            super(file + " is read-only");
        }
    }

    private WholeFile() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes));
    }

    /** In UTF-8. */
    public static void write(Path file, Content content) throws IOException {
        replace(file, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            content.writeTo(out);
            out.flush();
        });
    }

    private static void replace(Path file, Bytes content) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && isStream(file)) {
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
            return;
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Optional<Set<PosixFilePermission>> permissions = exists ? permissions(target) : Optional.empty();
        // The administrator may write anything, so the mark itself is asked too.
        if (exists
                && !(Files.isWritable(target)
                        && permissions.map(WholeFile::allowWriting).orElse(true))) {
            throw new ReadOnlyException(file);
        }
        Path draft = target.resolveSibling(".parlour-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                // Compared first, because some file systems refuse any change.
                if (permissions.isPresent() && !permissions.equals(permissions(draft))) {
                    Files.setPosixFilePermissions(draft, permissions.get());
                }
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A pipe, a device or a redirected stream is added to, never replaced. */
    private static boolean isStream(Path file) throws IOException {
        Path absolute = file.toAbsolutePath().normalize();
        return !Files.isRegularFile(file)
                || OPEN_STREAM.matcher(absolute.toString()).matches()
                || (Files.isSymbolicLink(file) && isStream(absolute.resolveSibling(Files.readSymbolicLink(file))));
    }

    private static Optional<Set<PosixFilePermission>> permissions(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null
                ? Optional.empty()
                : Optional.of(view.readAttributes().permissions());
    }

    private static boolean allowWriting(Set<PosixFilePermission> permissions) {
        return PosixFilePermissions.toString(permissions).contains("w");
    }
}
