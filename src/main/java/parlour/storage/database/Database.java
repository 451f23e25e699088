package parlour.storage.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.FileIdentity;
import parlour.storage.folder.FolderLock;
import parlour.storage.schema.Schema;
import parlour.storage.tables.Sql;

/**
 * One connection to the history, opened when first needed, and again after a failure or when the file has been
 * replaced. Work that meets damage is run again on the rescued file. Not for sharing between threads.
 */
public final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int TRIES = 3;

    /** Those of this process that have their file open, which on Windows keeps it from being set aside. */
    private static final Set<Database> CONNECTED = ConcurrentHashMap.newKeySet();

    /** Held while working, because a rescue on another thread may close the connection. */
    private final ReentrantLock inUse = new ReentrantLock();

    private final DataFolder folder;
    private final Schema schema;
    private @Nullable Sql open;
    private FileIdentity opened = FileIdentity.MISSING;
    private Set<Path> setAsideWhenOpened = Set.of();
    private JournalMode journal = JournalMode.TRUNCATE;

    /** Once another program's lock has outlasted all patience, writes do not wait for it again until one gets through. */
    private boolean lockedOut;

    public Database(DataFolder folder) {
        this(folder, Schema.CURRENT);
    }

    public Database(DataFolder folder, Schema schema) {
        this.folder = folder;
        this.schema = schema;
    }

    /** Runs the work on one snapshot of the database. It may be run again, so it must do nothing but read. */
    public <T> T read(Sql.Work<T> work) {
        return attempt(sql -> transaction(sql, "BEGIN", work));
    }

    /** As {@link #read}, for work that hands on rows as it goes. It fails rather than hand on any twice. */
    public <T> T readOnce(Sql.Work<T> work) {
        AtomicBoolean begun = new AtomicBoolean();
        return read(sql -> {
            if (begun.getAndSet(true)) {
                throw new StoreException("trouble.interrupted");
            }
            return work.run(sql);
        });
    }

    /** Runs the work as one transaction, and waits until that and all before it would survive a power cut. */
    public <T> T write(Sql.Work<T> work) {
        return write("FULL", work);
    }

    /** As {@link #write}, but where that is safe it does not wait for the disk. A killed process loses none of it. */
    public <T> T writeQuickly(Sql.Work<T> work) {
        return write("NORMAL", work);
    }

    /** Rewrites the file and empties its log, so that nothing deleted can be read in either. Says whether it could. */
    public boolean compact() {
        return attempt(sql -> {
            sql.script("VACUUM");
            return sql.number("PRAGMA wal_checkpoint(TRUNCATE)") == 0;
        });
    }

    @Override
    public void close() {
        inUse.lock();
        try {
            if (open != null) {
                open.close();
            }
        } finally {
            open = null;
            CONNECTED.remove(this);
            inUse.unlock();
        }
    }

    private <T> T write(String synchronous, Sql.Work<T> work) {
        try {
            T result = attempt(sql -> {
                sql.script("PRAGMA synchronous = " + (journal == JournalMode.WAL ? synchronous : "FULL"));
                return transaction(sql, "BEGIN IMMEDIATE", work);
            });
            if (lockedOut) {
                // The next connection waits again.
                lockedOut = false;
                close();
            }
            return result;
        } catch (StoreException e) {
            lockedOut = e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
            throw e;
        }
    }

    private <T> T transaction(Sql sql, String begin, Sql.Work<T> work) throws SQLException {
        return sql.transaction(begin, inside -> {
            // A newer Parlour may have migrated the file since it was opened.
            schema.refuseIfNewer(inside, folder);
            return work.run(inside);
        });
    }

    private <T> T attempt(Sql.Work<T> work) {
        for (int tries = 1; ; tries++) {
            inUse.lock();
            try {
                T result = work.run(connection());
                // If another process set the file aside meanwhile, the work went with it.
                if (!replaced() || tries == TRIES) {
                    return result;
                }
            } catch (SQLException e) {
                close();

                if (!DatabaseFile.isDamage(e) || tries == TRIES) {
                    throw folder.trouble(e);
                }
                rescue();
            } catch (IOException e) {
                throw folder.trouble(e);
            } finally {
                inUse.unlock();
            }
        }
    }

    private boolean replaced() {
        return !opened.equals(FileIdentity.of(folder.database()));
    }

    private Sql connection() throws SQLException, IOException {
        if (open == null || replaced()) {
            close();
            // Or a first start could meet another's half-made file, or pair a file being set aside with the new log.
            FolderLock lock = FolderLock.take(folder);
            try (lock) {
                open = connect();
                CONNECTED.add(this);
            }
        }
        return open;
    }

    private Sql connect() throws SQLException, IOException {
        NativeSqlite.load(folder);
        if (Files.notExists(folder.database())) {
            DatabaseFile.create(folder);
        }
        opened = FileIdentity.of(folder.database());
        setAsideWhenOpened = DatabaseFile.setAside(folder);
        if (Files.isRegularFile(folder.database()) && DatabaseFile.isCutShort(folder.database())) {
            throw DatabaseFile.damage("it is cut short");
        }
        Sql sql = Sql.open(folder.database(), lockedOut ? 0 : PATIENCE_MILLIS);
        try {
            schema.refuseIfNewer(sql, folder);
            if (!Schema.isParlours(sql)) {
                throw DatabaseFile.damage("its tables are not Parlour's");
            }
            journal = JournalMode.safeIn(folder.path());
            sql.script("PRAGMA journal_mode = " + journal);
            // On macOS a plain sync stops short of the disk itself.
            sql.script("PRAGMA fullfsync = ON");
            // A jump to the middle of a million rows sorts them all, which helper threads shorten by a third.
            sql.script("PRAGMA threads = 2");
            schema.migrate(sql, folder);
            // Only now: a migration that rebuilds a table must not set off its cascades.
            sql.script("PRAGMA foreign_keys = ON");
            // Or a deleted match would stay readable in the file's free pages.
            sql.script("PRAGMA secure_delete = ON");
            return sql;
        } catch (SQLException | IOException | RuntimeException | Error e) {
            sql.close();
            throw e;
        }
    }

    private void rescue() {
        try {
            FolderLock lock = FolderLock.take(folder);
            try (lock) {
                // Another connection may have got there first. On Windows only the file that it set aside shows that.
                if (!replaced() && setAsideWhenOpened.containsAll(DatabaseFile.setAside(folder))) {
                    closeOthers();
                    DatabaseFile.replaceDamaged(folder);
                }
            }
        } catch (SQLException | IOException e) {
            throw new StoreException("trouble.stop.damaged", folder.database(), DataFolder.reason(e)).because(e);
        }
    }

    /** Each opens the new file when it is next used. One that stays busy is left, and only Windows minds that. */
    private void closeOthers() {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        for (Database other : CONNECTED) {
            if (other.folder.path().equals(folder.path()) && !other.inUse.isHeldByCurrentThread()) {
                other.closeOnceIdle(deadline);
            }
        }
    }

    /** Not a plain wait: its thread may meet the damage too, close, and then wait for the folder's lock. */
    private void closeOnceIdle(long deadline) {
        while (CONNECTED.contains(this) && System.nanoTime() - deadline < 0) {
            if (inUse.tryLock()) {
                try {
                    close();
                } finally {
                    inUse.unlock();
                }
            } else {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
        }
    }
}
