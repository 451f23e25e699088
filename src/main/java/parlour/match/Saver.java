package parlour.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The journal that writes to a store. What cannot be written waits, in order, and goes out with the next write. */
final class Saver implements Journal {
    private final MatchStore store;
    private final Executor storage;
    private final Consumer<StoreException> onTrouble;
    private final Queue<Progress> arriving = new ConcurrentLinkedQueue<>();

    // These belong to the storage thread.
    private final List<Progress> backlog = new ArrayList<>();
    private final Set<String> claimed = new HashSet<>();
    private final Set<String> toRelease = new HashSet<>();
    private boolean told;

    Saver(MatchStore store, Executor storage, Consumer<StoreException> onTrouble) {
        this.store = store;
        this.storage = storage;
        this.onTrouble = onTrouble;
    }

    @Override
    public void write(Progress progress) {
        arriving.add(progress);
        storage.execute(() -> {
            // An earlier task may have taken this write in its batch.
            if (!arriving.isEmpty()) {
                drain();
            }
        });
    }

    @Override
    public void release(String matchId) {
        storage.execute(() -> {
            toRelease.add(matchId);
            drain();
        });
    }

    /** Whether this process now holds the match. Call on the storage thread. */
    boolean claim(String matchId) {
        return store.claim(matchId) && claimed.add(matchId);
    }

    /** Writes what is waiting and says whether all is stored. Call on the storage thread. */
    boolean drain() {
        for (Progress next = arriving.poll(); next != null; next = arriving.poll()) {
            backlog.add(next);
        }
        try {
            if (!backlog.isEmpty()) {
                // A new match is claimed before anyone else can see it.
                backlog.stream()
                        .map(progress -> progress.header().id())
                        .filter(id -> !claimed.contains(id))
                        .forEach(this::claim);
                store.save(backlog);
                backlog.clear();
                told = false;
            }
            toRelease.forEach(store::release);
            claimed.removeAll(toRelease);
            toRelease.clear();
            return true;
        } catch (StoreException e) {
            if (!told) {
                told = true;
                onTrouble.accept(e);
            }
            return false;
        }
    }
}
