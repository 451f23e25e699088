package parlour.storage.folder;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.core.Checksum;

/** Keeps a match from being played in two places. Each match is one byte of a file, locked through the system. */
public final class MatchLocks implements AutoCloseable {
    private final DataFolder folder;
    private final Map<String, FileLock> held = new HashMap<>();

    // One channel for all: on POSIX systems, closing any channel drops every lock that the process has on the file.
    private @Nullable FileChannel channel;
    private FileIdentity opened = FileIdentity.MISSING;

    public MatchLocks(DataFolder folder) {
        this.folder = folder;
    }

    public boolean claim(String matchId) {
        try {
            FileLock lock = channel().tryLock(new Checksum().add(matchId).value() >>> 2, 1, false);
            if (lock != null) {
                held.put(matchId, lock);
            }
            return lock != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    /** Takes the locks again if their file has gone, as when the folder was away for a while. */
    public void renew() {
        try {
            if (channel != null) {
                channel();
            }
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    public void release(String matchId) {
        FileLock lock = held.remove(matchId);
        try {
            if (lock != null) {
                lock.release();
            }
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw folder.trouble(e);
        }
    }

    private FileChannel channel() throws IOException {
        if (channel != null && opened.equals(FileIdentity.of(folder.locks()))) {
            return channel;
        }
        folder.create();
        FileChannel fresh = FileChannel.open(folder.locks(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        close();
        channel = fresh;
        opened = FileIdentity.of(folder.locks());
        List<String> lost = List.copyOf(held.keySet());
        held.clear();
        lost.forEach(this::claim);
        return fresh;
    }
}
