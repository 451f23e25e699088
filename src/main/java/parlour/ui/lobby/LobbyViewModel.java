package parlour.ui.lobby;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.core.Seeds;
import parlour.history.Rivalry;
import parlour.match.MatchSummary;
import parlour.ui.FreePlay;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.ui.setup.GameContext;
import parlour.ui.setup.SetupModel;
import parlour.words.Words;

/** Starts and resumes one game's matches, for its card and its lobby alike. */
public final class LobbyViewModel {
    private final Game game;
    private final SetupModel form;
    private final GameContext context;
    private final Services services;
    private final FreePlay freePlay;
    private final LatestTask lookup;
    private final ObjectProperty<Optional<MatchSummary>> unfinished = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanBinding resumable = unfinished.isNotEqualTo(Optional.empty());
    private final StringProperty record = new SimpleStringProperty("");
    private final StringProperty seed = new SimpleStringProperty("");

    private record Found(Optional<MatchSummary> unfinished, Optional<Rivalry> rivalry) {}

    public LobbyViewModel(Game game, SetupModel form, GameContext context) {
        this.game = game;
        this.form = form;
        this.context = context;
        services = context.services();
        freePlay = new FreePlay(services, context.navigator());
        lookup = new LatestTask(services.tasks());
    }

    public Words words() {
        return context.words();
    }

    /** Where the unfinished match stands, or an empty string if there is none. */
    public ObservableValue<String> standing() {
        return unfinished.map(match -> match.map(this::describe).orElse(""));
    }

    /** A seed to start the next match from. Blank means a fresh one. */
    public StringProperty seedProperty() {
        return seed;
    }

    /** The one line on the game's card: the unfinished match, else the statistics, else what the game is. */
    public ObservableValue<String> cardLine() {
        return Bindings.createStringBinding(
                () -> unfinished
                        .get()
                        .map(this::describe)
                        .orElse(record.get().isEmpty() ? words().say("tagline") : record.get()),
                unfinished,
                record);
    }

    public BooleanBinding resumable() {
        return resumable;
    }

    public ObservableValue<Boolean> canStart() {
        return form.valid();
    }

    /** Looks again for an unfinished match, and for how the person who is playing stands. */
    public void refresh() {
        CompletableFuture<Optional<MatchSummary>> latest = services.matches().resumable(game.id());
        Player person = services.household().current();
        lookup.start(
                // The history is asked last, when the match that was just left has been stored.
                monitor -> new Found(latest.join(), services.history().mainRivalry(game.id(), person)),
                found -> {
                    unfinished.set(found.unfinished());

                    record.set(found.rivalry().map(this::describe).orElse(""));
                },
                failure -> {
                    unfinished.set(Optional.empty());
                    services.notices().trouble(failure);
                });
    }

    public void refreshWithPeople() {
        services.household().refresh();
        refresh();
    }

    public void enter() {
        context.navigator().lobby(game.id());
    }

    /** A button on the card. It looks first, so that a quick click never passes over an unfinished match. */
    public void quickStart(QuickStart start) {
        context.navigator()
                .whenLoaded(
                        "quick start " + game.id(),
                        // Play goes on even if the history cannot be read.
                        () -> services.matches().resumable(game.id()).exceptionally(unreadable -> Optional.empty()),
                        found -> {
                            unfinished.set(found);
                            found.ifPresentOrElse(match -> resume(), () -> {
                                start.adjust().run();
                                if (!startNew()) {
                                    enter();
                                }
                            });
                        });
    }

    /** Starts what the form describes, in place of the match on offer. Returns false if the form is not valid. */
    public boolean startNew() {
        if (!form.valid().getValue()) {
            return false;
        }
        String typed = seed.get();
        // Used once, or every later match would silently be the same one.
        seed.set("");
        MatchPlan<?, ?, ?> plan = form.plan(typed.isBlank() ? services.freshSeed() : Seeds.of(typed))
                .withSeedText(Seeds.textOf(typed));
        form.remember();
        unfinished
                .get()
                .ifPresent(
                        match -> services.tasks().run(services.matches().abandon(match.id())::join, abandoned -> {}));
        lookup.cancel();
        unfinished.set(Optional.empty());
        if (typed.isBlank()) {
            freePlay.startFresh(plan);
        } else {
            freePlay.start(plan);
        }
        return true;
    }

    /** Resumes the match on offer. */
    public void resume() {
        unfinished.get().ifPresent(match -> {
            freePlay.resume(match.id());
            // If it has been taken up elsewhere, it is no longer on offer.
            refresh();
        });
    }

    private String describe(MatchSummary match) {
        Words words = words();
        Score score = match.standing().score();
        String line = words.say(
                words.keyFor(match.rules(), "lobby.standing"),
                match.lineup().name(Seat.ONE),
                words.number(score.one()),
                match.lineup().name(Seat.TWO),
                words.number(score.two()),
                match.standing().rounds());
        return words.mode(game, match.rules())
                .map(mode -> words.say("lobby.standing.kind", mode, line))
                .orElse(line);
    }

    /** Such as “You lead Ben 3–1”. */
    private String describe(Rivalry rivalry) {
        if (rivalry.opponent().isEmpty()) {
            return words().say("history.card.alone", rivalry.player(), rivalry.won(), rivalry.lost());
        }
        int lead = rivalry.won() - rivalry.lost();
        String key = lead == 0 ? "history.card.level" : lead > 0 ? "history.card.leads" : "history.card.trails";
        return words().say(key, rivalry.player(), rivalry.opponent(), rivalry.won(), rivalry.lost());
    }
}
