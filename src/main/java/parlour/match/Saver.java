package parlour.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * The journal that writes to a store. What cannot be written waits, in order, and is tried again with each later
 * write. Matches wait apart, so one that cannot be stored holds up no other.
 */
final class Saver implements Journal {
    private final MatchStore store;
    private final Executor storage;
    private final Consumer<StoreException> onTrouble;
    private final Queue<Progress> arriving = new ConcurrentLinkedQueue<>();

    // These belong to the storage thread.
    private final Map<String, Log> logs = new LinkedHashMap<>();
    private boolean failing;

    /** All the progress of a match in play, kept so that the match outlives damage to the store. */
    private static final class Log {
        final List<Progress> pieces = new ArrayList<>();
        int stored;
        boolean claimed;
        boolean left;

        List<Progress> waiting() {
            return pieces.subList(stored, pieces.size());
        }
    }

    Saver(MatchStore store, Executor storage, Consumer<StoreException> onTrouble) {
        this.store = store;
        this.storage = storage;
        this.onTrouble = onTrouble;
    }

    @Override
    public void write(Progress progress) {
        arriving.add(progress);
        storage.execute(() -> {
            // An earlier task may have taken this write with its own.
            if (!arriving.isEmpty()) {
                drain();
            }
        });
    }

    @Override
    public void release(String matchId) {
        storage.execute(() -> {
            log(matchId).left = true;
            drain();
        });
    }

    /** Takes over a stored match that the caller has claimed. Call on the storage thread. */
    void adopt(SavedMatch<?, ?, ?> saved) {
        Log log = log(saved.header().id());
        log.pieces.add(saved.progress());
        log.stored = 1;
        log.claimed = true;
    }

    /** Writes what is waiting and says whether all is stored. Call on the storage thread. */
    boolean drain() {
        for (Progress next = arriving.poll(); next != null; next = arriving.poll()) {
            log(next.header().id()).pieces.add(next);
        }
        StoreException fault = null;
        for (String id : List.copyOf(logs.keySet())) {
            try {
                save(id, log(id));
            } catch (RuntimeException | Error e) {
                if (e instanceof StoreException known && known.stopsSaving()) {
                    fault = known;
                    break;
                }
                fault = new StoreException("trouble.stop.unexpected", e.toString()).because(e);
            }
        }
        if (fault != null && !failing) {
            onTrouble.accept(fault);
        }
        failing = fault != null;
        return !failing;
    }

    /** The whole of each match that has something waiting. Call on the storage thread, after {@link #drain}. */
    List<SavedMatch<?, ?, ?>> unsaved() {
        return logs.values().stream()
                .filter(log -> !log.waiting().isEmpty())
                .<SavedMatch<?, ?, ?>>map(log -> Progress.join(log.pieces).whole())
                .toList();
    }

    /** How many rounds are waiting. Call on the storage thread, after {@link #drain}. */
    int unsavedRounds() {
        return logs.values().stream()
                .flatMap(log -> log.waiting().stream())
                .mapToInt(piece -> piece.rounds().size())
                .sum();
    }

    private Log log(String matchId) {
        return logs.computeIfAbsent(matchId, id -> new Log());
    }

    private void save(String id, Log log) {
        // A new match is claimed before anyone else can see it.
        log.claimed = log.claimed || store.claim(id);
        if (failing && !log.waiting().isEmpty()) {
            // One small write is enough to learn that the disk is still full, however long the backlog.
            saveUpTo(log, log.stored + 1);
        }
        if (!log.waiting().isEmpty()) {
            saveUpTo(log, log.pieces.size());
        }
        if (log.left) {
            store.release(id);
            logs.remove(id);
        }
    }

    private void saveUpTo(Log log, int end) {
        store.save(Progress.join(log.pieces.subList(log.stored, end)), () -> Progress.join(log.pieces.subList(0, end)));
        log.stored = end;
    }
}
