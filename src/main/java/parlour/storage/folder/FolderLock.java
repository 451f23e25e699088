package parlour.storage.folder;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Lets one thread of one process at a time open, replace or set aside the data folder's files. A crash releases it. */
public final class FolderLock implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 30_000;
    private static final int PAUSE_MILLIS = 10;

    /** The system's lock belongs to the whole process. */
    private static final ReentrantLock THREADS = new ReentrantLock();

    private final FileChannel channel;

    private FolderLock(FileChannel channel) {
        this.channel = channel;
    }

    public static FolderLock take(DataFolder folder) throws IOException {
        folder.create();
        THREADS.lock();
        try {
            return new FolderLock(locked(folder));
        } catch (IOException | RuntimeException e) {
            THREADS.unlock();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            THREADS.unlock();
        }
    }

    private static FileChannel locked(DataFolder folder) throws IOException {
        FileChannel channel = FileChannel.open(
                folder.path().resolve("folder.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            // Not a blocking lock, which would wait for ever behind a suspended process.
            for (int waited = 0; channel.tryLock() == null; waited += PAUSE_MILLIS) {
                if (waited > PATIENCE_MILLIS) {
                    throw new IOException("another Parlour is holding it");
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }
}
