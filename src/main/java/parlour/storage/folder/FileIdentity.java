package parlour.storage.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** Which file a name stands for, so that a process can tell when the one that it has open was moved or deleted. */
public record FileIdentity(Object key) {
    public static final FileIdentity MISSING = new FileIdentity("missing");

    public static FileIdentity of(Path file) {
        try {
            // Windows gives no key, and lets no one move an open file.
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return new FileIdentity(Objects.requireNonNullElse(key, "present"));
        } catch (IOException gone) {
            return MISSING;
        }
    }
}
