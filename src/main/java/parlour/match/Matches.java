package parlour.match;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Names;
import parlour.words.Words;

/**
 * Starts, resumes, deletes and exchanges matches. All work on the store goes through one executor, so a read sees every write
 * before it. The window passes its storage thread; the terminal passes {@code Runnable::run}, and so has stored each
 * round before it hears of it.
 */
public final class Matches {
    /** How the name of a match file usually ends. */
    public static final String FILE_SUFFIX = ".parlour";

    private final MatchStore store;
    private final Executor storage;
    private final Executor replays;
    private final Clock clock;
    private final Saver saver;
    private final List<BiConsumer<String, String>> renamings = new CopyOnWriteArrayList<>();

    /** {@code onTrouble} hears, on the storage thread, when saving stops working: once for each spell. */
    public Matches(MatchStore store, Executor storage, Clock clock, Consumer<StoreException> onTrouble) {
        this(store, storage, Runnable::run, clock, onTrouble);
    }

    /** {@code replays} checks whole matches, which can take seconds that saving should not wait for. */
    public Matches(
            MatchStore store, Executor storage, Executor replays, Clock clock, Consumer<StoreException> onTrouble) {
        this.replays = replays;
        this.store = store;
        this.storage = storage;
        this.clock = clock;
        saver = new Saver(store, storage, clock, onTrouble);
    }

    /** Short enough to read out to a friend. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000_000L);
    }

    public <S, I, E extends Engine<I>> Match<S, I, E> start(Game<S, I, E> game, S setup, long seed) {
        return Match.start(
                new Header<>(UUID.randomUUID().toString(), game, setup, seed, clock.instant()), saver, clock);
    }

    /** Closes a {@link Match#full} match and starts the next with the same setup, on a seed that follows from it. */
    public <S, I, E extends Engine<I>> Match<S, I, E> rollOver(Match<S, I, E> full) {
        full.close();
        Header<S, I, E> header = full.header();
        return start(header.game(), header.game().reseeded(header.setup(), header.seed() + 1), header.seed() + 1);
    }

    /** The game's latest unfinished match that is not being played anywhere. */
    public CompletableFuture<Optional<MatchSummary>> resumable(Game<?, ?, ?> game) {
        return inStorage(() -> store.unfinished(game.id()).stream()
                .filter(match -> whileClaimed(match.id(), () -> {}))
                .findFirst());
    }

    public <S> CompletableFuture<Optional<S>> setup(Game<S, ?, ?> game, String matchId) {
        return inStorage(() -> store.setup(game, matchId));
    }

    /** Resumes the game's latest unfinished match, or fails if there is none or it is being played. */
    public <S, I, E extends Engine<I>> CompletableFuture<Match<S, I, E>> resumeLatest(Game<S, I, E> game) {
        return inStorage(() -> {
            List<MatchSummary> unfinished = store.unfinished(game.id());
            if (unfinished.isEmpty()) {
                throw new StoreException(
                        "trouble.nothingToResume", Words.of(game, Locale.ROOT).say("title"));
            }
            return claimAndResume(game, unfinished.get(0).id());
        });
    }

    public <S, I, E extends Engine<I>> CompletableFuture<Match<S, I, E>> resume(Game<S, I, E> game, String matchId) {
        return inStorage(() -> claimAndResume(game, matchId));
    }

    /** Abandons the match and says so, unless someone has taken it up again meanwhile. */
    public CompletableFuture<Boolean> abandon(String matchId) {
        return inStorage(() -> whileClaimed(matchId, () -> store.abandon(matchId)));
    }

    public CompletableFuture<List<String>> people() {
        return inStorage(store::people);
    }

    /** Gives a person another name in all their matches, and says how many those are. */
    public CompletableFuture<Integer> rename(String from, String to) {
        return inStorage(() -> {
            saver.drain();
            int changed = store.rename(from, Names.checked(to));
            renamings.forEach(listener -> listener.accept(from, to));
            return changed;
        });
    }

    /** The listener hears the old name and the new, on the storage thread. */
    public void onRenamed(BiConsumer<String, String> listener) {
        renamings.add(listener);
    }

    /** Tries once more to store whatever is waiting, and says whether everything is stored. */
    public CompletableFuture<Boolean> allSaved() {
        return inStorage(saver::drain);
    }

    /** As {@link #allSaved}, but also fails if the next write would. Call on the storage thread. */
    public boolean retry() {
        store.probe();
        return saver.drain();
    }

    /** A match of any status, once its inputs have been shown to give its rounds. It claims nothing. */
    public <S, I, E extends Engine<I>> CompletableFuture<SavedMatch<S, I, E>> load(Game<S, I, E> game, String matchId) {
        return inStorage(() -> store.transcript(game, matchId))
                .thenApplyAsync(
                        transcript -> {
                            Audit.ofStored(transcript);
                            return transcript.saved();
                        },
                        replays);
    }

    /** Gives every match to the reader, oldest first, on the storage thread. */
    public CompletableFuture<Void> list(Consumer<MatchSummary> reader) {
        return CompletableFuture.runAsync(() -> store.list(reader), storage);
    }

    /** Fails while the match is being played. */
    public CompletableFuture<Deleted> delete(String matchId) {
        return inStorage(() -> {
            try (Claim claim = Claim.on(store, matchId)) {
                claim.require();
                return store.delete(matchId);
            }
        });
    }

    /** Undoes {@link #delete}. */
    public CompletableFuture<Void> restore(Deleted deleted) {
        return CompletableFuture.runAsync(() -> store.restore(deleted), storage);
    }

    /** Forgets every match and person. Gives how many matches were spared because they are being played. */
    public CompletableFuture<Integer> clear() {
        return inStorage(() -> {
            saver.drain();
            return store.clear();
        });
    }

    /** Writes a match file. A match that no longer replays is refused, because its file would be. */
    public CompletableFuture<Void> export(String matchId, Path file) {
        return this.<Transcript<?, ?, ?>>inStorage(() -> store.transcript(matchId))
                .thenAcceptAsync(
                        transcript -> {
                            Audit.ofStored(transcript);
                            store.writeFile(transcript, file);
                        },
                        replays);
    }

    /** Writes each match that could not be stored to a match file in the folder. Gives how many there were. */
    public CompletableFuture<Integer> exportUnsaved(Path folder) {
        return inStorage(() -> {
            saver.drain();
            List<Transcript<?, ?, ?>> unsaved = saver.unsaved();
            for (Transcript<?, ?, ?> match : unsaved) {
                String name = match.header().game().id() + "-" + match.header().id() + FILE_SUFFIX;
                store.writeFile(match, folder.resolve(name));
            }
            return unsaved.size();
        });
    }

    /** Adds a match file to the history, or refuses it and changes nothing. */
    public CompletableFuture<Imported> importFile(Path file) {
        return checked(file).thenApplyAsync(match -> match.addTo(store), storage);
    }

    /** Replays a match file and refuses it as {@link #importFile} would, without opening the history. */
    public CompletableFuture<MatchSummary> verify(Path file) {
        return checked(file).thenApply(Importer::summary);
    }

    private CompletableFuture<Importer> checked(Path file) {
        return CompletableFuture.supplyAsync(() -> new Importer(store.readFile(file), file), replays);
    }

    private <S, I, E extends Engine<I>> Match<S, I, E> claimAndResume(Game<S, I, E> game, String matchId) {
        if (!store.claim(matchId)) {
            throw new StoreException("trouble.inUse");
        }
        try {
            Transcript<S, I, E> transcript = store.transcript(game, matchId);
            if (transcript.saved().standing().status() != Status.UNFINISHED) {
                throw new StoreException("trouble.alreadyOver");
            }
            saver.adopt(matchId, Audit.ofStored(transcript));
            return Match.resume(transcript.saved(), saver, clock);
        } catch (RuntimeException e) {
            saver.release(matchId);
            throw e;
        }
    }

    private boolean whileClaimed(String matchId, Runnable work) {
        try (Claim claim = Claim.on(store, matchId)) {
            if (claim.held()) {
                work.run();
            }
            return claim.held();
        }
    }

    private <T> CompletableFuture<T> inStorage(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, storage);
    }
}
