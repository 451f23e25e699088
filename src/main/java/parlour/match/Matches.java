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
import parlour.core.MatchPlan;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.core.Player;
import parlour.core.Rules;
import parlour.core.Seeds;
import parlour.words.Words;

/**
 * Starts, resumes, deletes and exchanges matches. All work on the store goes through one executor, so a read sees every write
 * before it. The window passes its storage thread; the terminal runs the work at once, and so has stored each
 * round before it hears of it.
 */
public final class Matches {
    private final MatchStore store;
    private final MatchFiles files;
    private final Executor storage;
    private final Executor replays;
    private final Clock clock;
    private final Saver saver;
    private final List<BiConsumer<SavedMatch<?, ?, ?>, Path>> fileChecks = new CopyOnWriteArrayList<>();
    private final List<NameListener> nameListeners = new CopyOnWriteArrayList<>();

    /**
     * @param replays checks whole matches, which can take seconds that saving should not wait for
     * @param onTrouble hears, on the storage thread, when saving stops working: once for each spell
     */
    public Matches(
            MatchStore store,
            MatchFiles files,
            Executor storage,
            Executor replays,
            Clock clock,
            Consumer<StoreException> onTrouble) {
        this.store = store;
        this.files = files;
        this.storage = storage;
        this.replays = replays;
        this.clock = clock;
        saver = new Saver(store, storage, onTrouble);
    }

    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(Seeds.SHORT);
    }

    public <S, I, E extends Engine<I, E>> Match<S, I, E> start(MatchPlan<S, I, E> plan) {
        return Match.start(new Header<>(UUID.randomUUID().toString(), plan, clock.instant()), saver, clock);
    }

    /** For a plan whose seed no one chose: the plan as {@link Rules#following} the last match, if its rules care. */
    public <S, I, E extends Engine<I, E>> CompletableFuture<MatchPlan<S, I, E>> afterLast(MatchPlan<S, I, E> plan) {
        Rules<S, I, E> rules = plan.rules();
        // Play goes on even if the history cannot be read.
        return rules.followsLastMatch()
                ? inStorage(() -> store.lastSeed(rules.key()))
                        .exceptionally(unreadable -> Optional.empty())
                        .thenApply(last ->
                                last.map(seed -> rules.following(plan, seed)).orElse(plan))
                : CompletableFuture.completedFuture(plan);
    }

    /** Closes a {@link Match#full} match and starts the next with the same setup, on a seed that follows from it. */
    public <S, I, E extends Engine<I, E>> Match<S, I, E> rollOver(Match<S, I, E> full) {
        full.close();
        return start(full.header().plan().reseeded(full.header().seed() + 1));
    }

    /** The game's latest unfinished match that has no owner and is not being played anywhere. */
    public CompletableFuture<Optional<MatchSummary>> resumable(String game) {
        return inStorage(() -> store.unfinished(game).stream()
                .filter(match -> whileClaimed(match.id(), () -> {}))
                .findFirst());
    }

    /** Resumes the game's latest unfinished match that has no owner, or fails if there is none or it is being played. */
    public CompletableFuture<Match<?, ?, ?>> resumeLatest(String game) {
        return inStorage(() -> {
            List<MatchSummary> unfinished = store.unfinished(game);
            if (unfinished.isEmpty()) {
                throw new StoreException(
                        "trouble.nothingToResume", Words.of(game, Locale.ROOT).say("title"));
            }
            return claimAndResume(unfinished.get(0).id());
        });
    }

    public CompletableFuture<Match<?, ?, ?>> resume(String matchId) {
        return inStorage(() -> claimAndResume(matchId));
    }

    /** Abandons the match and says so, unless someone has taken it up again meanwhile. */
    public CompletableFuture<Boolean> abandon(String matchId) {
        return inStorage(() -> whileClaimed(matchId, () -> store.abandon(matchId)));
    }

    /** One more test for every match file, once it has been replayed. It refuses with a {@link StoreException}. */
    public void addFileCheck(BiConsumer<SavedMatch<?, ?, ?>, Path> check) {
        fileChecks.add(check);
    }

    /** The matches of one owner, oldest first. */
    public CompletableFuture<List<MatchSummary>> owned(String kind, String id) {
        return inStorage(() -> store.owned(kind, id));
    }

    /** The matches of every owner of one kind in which this person sat first, oldest first. */
    public CompletableFuture<List<MatchSummary>> ownedAndPlayedBy(String kind, Player person) {
        return inStorage(() -> store.ownedAndPlayedBy(kind, person));
    }

    /** The ids of the owners of one kind that have stored anything, the newest first. */
    public CompletableFuture<List<String>> owners(String kind) {
        return inStorage(() -> store.owners(kind));
    }

    /** What an owner last stored about itself, such as who came to a games night. */
    public CompletableFuture<Optional<String>> ownerState(String kind, String id) {
        return inStorage(() -> store.ownerState(kind, id));
    }

    public CompletableFuture<Void> saveOwnerState(String kind, String id, String state) {
        return CompletableFuture.runAsync(() -> store.saveOwnerState(kind, id, state), storage);
    }

    /** The most recent first. */
    public CompletableFuture<List<Person>> people() {
        return inStorage(store::people);
    }

    /** Makes someone known before they have played. */
    public CompletableFuture<Void> addPerson(String name) {
        return CompletableFuture.runAsync(() -> store.addPerson(name, clock.instant()), storage);
    }

    public CompletableFuture<Void> recolour(String name, PersonColour colour) {
        return CompletableFuture.runAsync(() -> store.recolour(name, colour), storage);
    }

    /** Gives a person another name in all their matches, and says how many those are. */
    public CompletableFuture<Integer> rename(String from, String to) {
        return inStorage(() -> {
            saver.drain();
            int changed = store.rename(from, Names.checked(to));
            nameListeners.forEach(listener -> listener.renamed(from, to));
            return changed;
        });
    }

    public void listen(NameListener listener) {
        nameListeners.add(listener);
    }

    /** Tries once more to store whatever is waiting, and says whether everything is stored. */
    public CompletableFuture<Boolean> allSaved() {
        return inStorage(saver::drain);
    }

    /** The same, but fails if something is not. Standings that lacked a match would offer it again. */
    public CompletableFuture<Void> requireSaved() {
        return allSaved().thenAccept(saved -> {
            if (!saved) {
                throw new StoreException("trouble.standings");
            }
        });
    }

    /** How many rounds were still waiting after the last try. */
    public CompletableFuture<Integer> unsavedRounds() {
        return inStorage(saver::unsavedRounds);
    }

    /** As {@link #allSaved}, but also fails if the next write would. Call on the storage thread. */
    public boolean retry() {
        store.probe();
        return saver.drain();
    }

    /** A match of any status, as it is stored. It claims nothing. */
    public CompletableFuture<SavedMatch<?, ?, ?>> load(String matchId) {
        return inStorage(() -> store.load(matchId));
    }

    /** A match ready to watch, once its inputs have been shown to give its rounds. */
    public CompletableFuture<Replay<?, ?, ?>> replay(String matchId) {
        return load(matchId).thenApplyAsync(saved -> new Replay<>(saved), replays);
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
            int spared = store.clear();
            nameListeners.forEach(NameListener::allForgotten);
            return spared;
        });
    }

    /** Writes a match file. A match that no longer replays is refused, because its file would be. */
    public CompletableFuture<Void> export(String matchId, Path file) {
        return audited(matchId).thenAcceptAsync(match -> files.write(match, file), replays);
    }

    /** As {@link #export}, for a file that is printed. */
    public CompletableFuture<String> exportText(String matchId) {
        return audited(matchId).thenApplyAsync(files::text, replays);
    }

    /** Writes each match that could not be stored to a match file in the folder. Gives how many there were. */
    public CompletableFuture<Integer> exportUnsaved(Path folder) {
        return inStorage(() -> {
            saver.drain();
            List<SavedMatch<?, ?, ?>> unsaved = saver.unsaved();
            for (SavedMatch<?, ?, ?> match : unsaved) {
                files.write(
                        match,
                        folder.resolve(MatchFiles.name(
                                match.header().game(), match.header().id())));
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

    private CompletableFuture<SavedMatch<?, ?, ?>> audited(String matchId) {
        return load(matchId)
                .thenApplyAsync(
                        match -> {
                            Audit.ofStored(match).check();
                            return match;
                        },
                        replays);
    }

    private CompletableFuture<Importer> checked(Path file) {
        return CompletableFuture.supplyAsync(
                () -> {
                    SavedMatch<?, ?, ?> match = files.read(file);
                    Importer replayed = new Importer(match, file);
                    fileChecks.forEach(check -> check.accept(match, file));
                    return replayed;
                },
                replays);
    }

    private Match<?, ?, ?> claimAndResume(String matchId) {
        if (!store.claim(matchId)) {
            throw new StoreException("trouble.inUse");
        }
        try {
            SavedMatch<?, ?, ?> saved = store.load(matchId);
            if (saved.standing().status() != Status.UNFINISHED) {
                throw new StoreException("trouble.alreadyOver");
            }
            Match<?, ?, ?> match = Match.resume(saved, saver, clock);
            saver.adopt(saved);
            return match;
        } catch (RuntimeException e) {
            store.release(matchId);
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
