package parlour.match;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The journal that writes to a store. What cannot be written waits, in order, and goes out with the next write. */
final class Saver implements Journal {
    private static final int BATCH = 500;
    private static final Duration SLOW = Duration.ofSeconds(2);
    private static final Duration REST = Duration.ofMinutes(1);

    private final MatchStore store;
    private final Executor storage;
    private final Clock clock;
    private final Consumer<StoreException> onTrouble;
    private final Queue<Progress> arriving = new ConcurrentLinkedQueue<>();

    // These belong to the storage thread.
    private final Queue<Progress> backlog = new ArrayDeque<>();
    private final Set<String> toRelease = new HashSet<>();
    private boolean failing;
    private Instant restUntil = Instant.MIN;

    /** What has been stored of each claimed match, kept so that the match outlives damage to the store. */
    private final Map<String, List<Progress>> claimed = new HashMap<>();

    Saver(MatchStore store, Executor storage, Clock clock, Consumer<StoreException> onTrouble) {
        this.store = store;
        this.storage = storage;
        this.clock = clock;
        this.onTrouble = onTrouble;
    }

    @Override
    public void write(Progress progress) {
        arriving.add(progress);
        storage.execute(() -> {
            // An earlier task may have taken this write in its batch.
            if (!arriving.isEmpty() && clock.instant().isAfter(restUntil)) {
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

    /** Takes over a match that the caller has claimed, with all that is stored of it. Call on the storage thread. */
    void adopt(String matchId, List<Progress> stored) {
        claimed.put(matchId, new ArrayList<>(stored));
    }

    /** Writes what is waiting and says whether all is stored. Call on the storage thread. */
    boolean drain() {
        for (Progress next = arriving.poll(); next != null; next = arriving.poll()) {
            backlog.add(next);
        }
        Instant began = clock.instant();
        try {
            while (!backlog.isEmpty()) {
                // One write is enough to learn that the disk is still full, however long the backlog.
                save(backlog.stream().limit(failing ? 1 : BATCH).toList());
                failing = false;
                restUntil = Instant.MIN;
            }
            toRelease.forEach(store::release);
            claimed.keySet().removeAll(toRelease);
            toRelease.clear();
            return true;
        } catch (StoreException e) {
            // A store that is slow to fail, such as one that another program has locked, must not hold up each round.
            if (clock.instant().isAfter(began.plus(SLOW))) {
                restUntil = clock.instant().plus(REST);
            }
            if (!failing) {
                failing = true;
                onTrouble.accept(e);
            }
            return false;
        }
    }

    /** The whole of each match that has something waiting. Call on the storage thread, after {@link #drain}. */
    List<Transcript<?, ?, ?>> unsaved() {
        Map<String, List<Progress>> matches = new LinkedHashMap<>();
        for (Progress progress : backlog) {
            matches.computeIfAbsent(progress.header().id(), id -> new ArrayList<>(claimed.getOrDefault(id, List.of())))
                    .add(progress);
        }
        return matches.values().stream()
                .<Transcript<?, ?, ?>>map(whole -> Transcript.of(whole.get(0).header(), whole))
                .toList();
    }

    private void save(List<Progress> batch) {
        for (Progress progress : batch) {
            // A new match is claimed before anyone else can see it.
            String id = progress.header().id();
            if (!claimed.containsKey(id) && store.claim(id)) {
                adopt(id, List.of());
            }
        }
        store.save(batch, claimed);
        for (Progress progress : batch) {
            backlog.remove();
            claimed.computeIfAbsent(progress.header().id(), id -> new ArrayList<>())
                    .add(progress);
        }
    }
}
