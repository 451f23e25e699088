package parlour.match;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.words.Words;

/**
 * Starts, finds and resumes matches. All work on the store goes through one executor, so a read sees every write
 * before it. The window passes its storage thread; the terminal passes {@code Runnable::run}, and so has stored each
 * round before it hears of it.
 */
public final class Matches {
    private final MatchStore store;
    private final Executor storage;
    private final Clock clock;
    private final Saver saver;

    /** {@code onTrouble} hears, on the storage thread, when saving stops working: once for each spell. */
    public Matches(MatchStore store, Executor storage, Clock clock, Consumer<StoreException> onTrouble) {
        this.store = store;
        this.storage = storage;
        this.clock = clock;
        saver = new Saver(store, storage, onTrouble);
    }

    /** Short enough to read out to a friend. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000_000L);
    }

    public <S, I, E extends Engine<I>> Match<S, I, E> start(Game<S, I, E> game, S setup, long seed) {
        return Match.start(
                new Header<>(UUID.randomUUID().toString(), game, setup, seed, clock.instant()), saver, clock);
    }

    /** The game's latest unfinished match that is not being played anywhere. */
    public CompletableFuture<Optional<MatchSummary>> resumable(Game<?, ?, ?> game) {
        return inStorage(() -> store.unfinished(game.id()).stream()
                .filter(match -> whileClaimed(match.id(), () -> {}))
                .findFirst());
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

    /** Tries once more to store whatever is waiting, and says whether everything is stored. */
    public CompletableFuture<Boolean> allSaved() {
        return inStorage(saver::drain);
    }

    private <S, I, E extends Engine<I>> Match<S, I, E> claimAndResume(Game<S, I, E> game, String matchId) {
        if (!saver.claim(matchId)) {
            throw new StoreException("trouble.inUse");
        }
        try {
            SavedMatch<S, I, E> saved = store.load(game, matchId);
            if (saved.standing().status() != Status.UNFINISHED) {
                throw new StoreException("trouble.alreadyOver");
            }
            return Match.resume(saved, saver, clock);
        } catch (RuntimeException e) {
            saver.release(matchId);
            throw e;
        }
    }

    private boolean whileClaimed(String matchId, Runnable work) {
        if (!store.claim(matchId)) {
            return false;
        }
        try {
            work.run();
            return true;
        } finally {
            store.release(matchId);
        }
    }

    private <T> CompletableFuture<T> inStorage(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, storage);
    }
}
