package parlour.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** Which file a name stands for, so that a process can tell when the one that it has open was moved or deleted. */
record FileIdentity(Object key) {
    static final FileIdentity MISSING = new FileIdentity("missing");

    static FileIdentity of(Path file) {
        try {
            // Windows gives no key, and lets no one move an open file.
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return new FileIdentity(Objects.requireNonNullElse(key, "present"));
        } catch (IOException gone) {
            return MISSING;
        }
    }
}
