package parlour.storage.salvage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The pages of a database file, with those that its write-ahead log has replaced. SQLite's documentation gives the
 * layout, under "Database File Format".
 */
final class DatabasePages implements AutoCloseable {
    /** SQLite's default, which Parlour has never changed. The header that states it may be the damaged part. */
    static final int SIZE = 4_096;

    private static final int LOG_HEADER = 32;
    private static final int FRAME_HEADER = 24;

    private final FileChannel file;
    private final @Nullable FileChannel log;

    /** Where in the log each page's latest committed content is. */
    private final Map<Integer, Long> logged = new HashMap<>();

    private int count;

    DatabasePages(Path database) throws IOException {
        file = FileChannel.open(database);
        count = (int) ((file.size() + SIZE - 1) / SIZE);
        Path logFile = Path.of(database + "-wal");
        log = Files.exists(logFile) ? FileChannel.open(logFile) : null;
        if (log != null) {
            readLog(log);
        }
    }

    int count() {
        return count;
    }

    /** Whether the header tells of more pages than there are. */
    boolean cutShort() throws IOException {
        return get(1).getInt(28) > count;
    }

    /** Counted from 1. What lies past the end of the file reads as zeros. */
    ByteBuffer get(int number) throws IOException {
        Long inLog = logged.get(number);
        return log != null && inLog != null ? read(log, inLog, SIZE) : read(file, (number - 1L) * SIZE, SIZE);
    }

    /** The pages on the free list, which may still hold deleted rows. Its pages are known by their form. */
    BitSet free() throws IOException {
        BitSet free = new BitSet();
        for (int number = 2; number <= count; number++) {
            ByteBuffer page = get(number);
            int listed = page.getInt(4);
            if (page.get(0) == 0 && listed > 0 && listed <= SIZE / 4 - 2) {
                int[] leaves = IntStream.range(0, listed)
                        .map(i -> page.getInt(8 + 4 * i))
                        .toArray();
                if (IntStream.of(leaves).allMatch(leaf -> leaf > 1 && leaf < 1 << 24)) {
                    IntStream.of(leaves).forEach(free::set);
                }
            }
        }
        return free;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (log != null) {
                log.close();
            }
        }
    }

    private void readLog(FileChannel from) throws IOException {
        long salt = read(from, 0, LOG_HEADER).getLong(16);
        Map<Integer, Long> uncommitted = new HashMap<>();
        for (long at = LOG_HEADER; at + FRAME_HEADER + SIZE <= from.size(); at += FRAME_HEADER + SIZE) {
            ByteBuffer frame = read(from, at, FRAME_HEADER);
            if (frame.getLong(8) != salt) {
                return;
            }
            uncommitted.put(frame.getInt(0), at + FRAME_HEADER);
            int pagesAfterCommit = frame.getInt(4);
            if (pagesAfterCommit > 0) {
                logged.putAll(uncommitted);
                uncommitted.clear();
                count = (int) Math.min(pagesAfterCommit, (file.size() + from.size()) / SIZE);
            }
        }
    }

    private static ByteBuffer read(FileChannel from, long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        from.read(bytes, position);
        return bytes.clear();
    }
}
