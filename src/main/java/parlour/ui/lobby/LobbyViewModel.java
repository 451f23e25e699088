package parlour.ui.lobby;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Score;
import parlour.match.Match;
import parlour.match.MatchSummary;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.ui.Services;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.Venue;
import parlour.words.Words;

/** Starts and resumes one game's matches, for its card and its lobby alike. */
public final class LobbyViewModel<S, I, E extends Engine<I>> {
    private final Game<S, I, E> game;
    private final SetupModel<S> form;
    private final Venue venue;
    private final Services services;
    private final Consumer<Match<S, I, E>> play;
    private final ReadOnlyStringWrapper standing = new ReadOnlyStringWrapper("");
    private final BooleanBinding resumable = standing.isNotEmpty();
    private CompletableFuture<Optional<MatchSummary>> lookup = CompletableFuture.completedFuture(Optional.empty());
    private @Nullable MatchSummary offered;
    private boolean resuming;

    /** {@code play} receives each match that is started or resumed. */
    public LobbyViewModel(Game<S, I, E> game, SetupModel<S> form, Venue venue, Consumer<Match<S, I, E>> play) {
        this.game = game;
        this.form = form;
        this.venue = venue;
        this.play = play;
        services = venue.services();
    }

    public Words words() {
        return venue.words();
    }

    /** Where the unfinished match stands, or an empty string if there is none. */
    public ReadOnlyStringProperty standingProperty() {
        return standing.getReadOnlyProperty();
    }

    public BooleanBinding resumable() {
        return resumable;
    }

    public ObservableValue<Boolean> canStart() {
        return form.valid();
    }

    /** Looks again for an unfinished match and for the people to offer. */
    public void refresh() {
        lookup = services.matches().resumable(game);
        services.then(lookup, found -> offer(found.orElse(null)), () -> offer(null));
        services.then(services.matches().people(), venue.people()::setAll);
    }

    /** Runs the action once the lookup has answered, so that a quick click never passes over an unfinished match. */
    public void whenKnown(Runnable action) {
        services.then(lookup, found -> action.run(), action);
    }

    /** Starts what the form describes, in place of the match on offer. Returns false if the form is not valid. */
    public boolean startNew() {
        if (!form.valid().getValue()) {
            return false;
        }
        long seed = Matches.freshSeed();
        S setup = form.setup(seed);
        form.remember();
        if (offered != null) {
            services.then(services.matches().abandon(offered.id()), abandoned -> {});
        }
        start(setup, seed);
        return true;
    }

    /** Starts a match and leaves any unfinished one as it is. */
    public void start(S setup, long seed) {
        offer(null);
        play.accept(services.matches().start(game, setup, seed));
    }

    /** Resumes the match on offer. */
    public void resume() {
        if (offered != null && !resuming) {
            resume(services.matches().resume(game, offered.id()));
        }
    }

    public void resumeLatest() {
        resume(services.matches().resumeLatest(game));
    }

    private void resume(CompletableFuture<Match<S, I, E>> loading) {
        resuming = true;
        // Told directly, because the player asked and should hear the answer each time.
        CompletableFuture<Runnable> next = loading.handle((match, failure) -> failure == null
                ? () -> play.accept(match)
                : () -> services.notices().post(StoreException.explain(failure, words())));
        services.then(next, step -> {
            resuming = false;
            step.run();
            refresh();
        });
    }

    private void offer(@Nullable MatchSummary match) {
        offered = match;
        if (match == null) {
            standing.set("");
            return;
        }
        Words words = words();
        Score score = match.standing().score();
        standing.set(words.say(
                "lobby.standing",
                match.lineup().one().name(),
                words.number(score.one()),
                match.lineup().two().name(),
                words.number(score.two()),
                match.standing().rounds()));
    }
}
