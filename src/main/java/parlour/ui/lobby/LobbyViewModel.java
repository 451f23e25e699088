package parlour.ui.lobby;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.core.Seeds;
import parlour.match.Match;
import parlour.match.MatchSummary;
import parlour.match.Matches;
import parlour.ui.Services;
import parlour.ui.history.CardLines;
import parlour.ui.setup.SetupModel;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** Starts and resumes one game's matches, for its card and its lobby alike. */
public final class LobbyViewModel {
    private final Game game;
    private final SetupModel form;
    private final GameContext context;
    private final Services services;
    private final Consumer<Match<?, ?, ?>> play;
    private final ReadOnlyStringWrapper standing = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper record = new ReadOnlyStringWrapper("");
    private final BooleanBinding resumable = standing.isNotEmpty();
    private final StringProperty seed = new SimpleStringProperty("");
    private CompletableFuture<Optional<MatchSummary>> lookup = CompletableFuture.completedFuture(Optional.empty());
    private @Nullable MatchSummary offered;
    private boolean resuming;

    /** {@code play} receives each match that is started or resumed. */
    public LobbyViewModel(Game game, SetupModel form, GameContext context, Consumer<Match<?, ?, ?>> play) {
        this.game = game;
        this.form = form;
        this.context = context;
        this.play = play;
        services = context.services();
    }

    public Words words() {
        return context.words();
    }

    /** Where the unfinished match stands, or an empty string if there is none. */
    public ReadOnlyStringProperty standingProperty() {
        return standing.getReadOnlyProperty();
    }

    /** A seed to start the next match from. Blank means a fresh one. */
    public StringProperty seedProperty() {
        return seed;
    }

    /** The one line on the game's card: the unfinished match, else the statistics, else what the game is. */
    public ObservableValue<String> cardLine() {
        return Bindings.when(resumable)
                .then(standing)
                .otherwise(Bindings.when(record.isEmpty())
                        .then(words().say("tagline"))
                        .otherwise(record));
    }

    public BooleanBinding resumable() {
        return resumable;
    }

    public ObservableValue<Boolean> canStart() {
        return form.valid();
    }

    /** Looks again for an unfinished match and for the people to offer. */
    public void refresh() {
        lookup = services.matches().resumable(game.id());
        services.then(lookup, found -> offer(found.orElse(null)), () -> offer(null));
        services.then(services.matches().people(), people -> {
            context.people().setAll(people);
            // Asked only now, when the match that was just left has been stored.
            services.then(CardLines.of(services, game.id()), record::set);
        });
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
        String typed = seed.get();
        // Used once, or every later match would silently be the same one.
        seed.set("");
        MatchPlan<?, ?, ?> plan = form.plan(typed.isBlank() ? Matches.freshSeed() : Seeds.of(typed))
                .withSeedText(Seeds.textOf(typed));
        form.remember();
        if (offered != null) {
            services.then(services.matches().abandon(offered.id()), abandoned -> {});
        }
        start(plan);
        return true;
    }

    /** Starts a match and leaves any unfinished one as it is. */
    public Match<?, ?, ?> start(MatchPlan<?, ?, ?> plan) {
        offer(null);
        Match<?, ?, ?> match = services.matches().start(plan);
        play.accept(match);
        return match;
    }

    /** Resumes the match on offer. */
    public void resume() {
        if (offered != null && !resuming) {
            resume(services.matches().resume(offered.id()));
        }
    }

    public void resumeLatest() {
        resume(services.matches().resumeLatest(game.id()));
    }

    private void resume(CompletableFuture<Match<?, ?, ?>> loading) {
        resuming = true;
        services.request(loading, play);
        services.then(loading.handle((match, failure) -> true), answered -> {
            resuming = false;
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
        String line = words.say(
                "lobby.standing",
                match.lineup().name(Seat.ONE),
                words.number(score.one()),
                match.lineup().name(Seat.TWO),
                words.number(score.two()),
                match.standing().rounds());
        standing.set(words.mode(game, match.rules())
                .map(mode -> words.say("lobby.standing.kind", mode, line))
                .orElse(line));
    }
}
