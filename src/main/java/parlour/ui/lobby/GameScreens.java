package parlour.ui.lobby;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.match.Match;
import parlour.match.Matches;
import parlour.match.Recording;
import parlour.match.Replay;
import parlour.match.SavedMatch;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.MatchViewModel;
import parlour.ui.replay.ReplayView;
import parlour.ui.replay.ReplayViewModel;
import parlour.ui.setup.Passage;
import parlour.ui.setup.GameContext;
import parlour.words.Words;

/** One game's place in the window: it joins the game's own screens to the shared ones. */
public final class GameScreens {
    private final Game game;
    private final GameUi ui;
    private final Services services;
    private final Navigator navigator;
    private final LobbyViewModel lobby;
    private final ObservableValue<Boolean> otherWords;
    private final CompletableFuture<Node> cardArt;
    private @Nullable Node form;
    private @Nullable LobbyView lobbyView;

    public GameScreens(Game game, Function<GameContext, GameUi> screens, Services services, Navigator navigator) {
        this.game = game;
        this.services = services;
        this.navigator = navigator;
        Words words = services.preferences().wordings().of(game.id());
        GameContext context = new GameContext(game.id(), words, services, FXCollections.observableArrayList(), new OwnScreens());
        ui = screens.apply(context);
        // Shapes may be made on any thread, and the FX thread has the rest of Home to build.
        cardArt = CompletableFuture.supplyAsync(this::art);
        lobby = new LobbyViewModel(game, ui.setup(), context, this::play);
        otherWords = services.preferences().wordings().otherProperty(game.id());
        whenReworded(() -> lobbyView = null);
    }

    /** Runs the action each time that the player changes this game's words. */
    public void whenReworded(Runnable action) {
        otherWords.subscribe((before, now) -> action.run());
    }

    public Game game() {
        return game;
    }

    public LobbyViewModel lobby() {
        return lobby;
    }

    public String stylesheet() {
        return Objects.requireNonNull(ui.getClass().getResource("game.css")).toExternalForm();
    }

    public GameCard card() {
        return styled(new GameCard(lobby, cardArt.join(), ui.quickStarts(), this::enter));
    }

    /** Shows the lobby. */
    public void enter() {
        navigator.show(game.id(), lobbyScreen());
    }

    /** Built once, and kept. */
    public Screen lobbyScreen() {
        if (lobbyView == null) {
            form = Objects.requireNonNullElseGet(form, ui::form);
            lobbyView = styled(new LobbyView(lobby, ui.lobbyArt(art()), form));
        }
        return lobbyView;
    }

    public Optional<Node> settings() {
        return ui.settings();
    }

    /** Off the FX thread. */
    public void prepare() {
        ui.prepare();
    }

    /** The playing screen, as the paused replay of a match that never was: it takes no input and stores nothing. */
    public Optional<Screen> understudy() {
        if (!ui.setup().valid().getValue()) {
            return Optional.empty();
        }
        return Optional.of(styled(firstFrame(ui.setup().plan(0))));
    }

    /** Watches a stored match from the start of a round. */
    public void replay(String matchId, int round) {
        services.request(
                services.matches().replay(matchId).thenApplyAsync(replay -> {
                    replay.seek(replay.startOf(round));
                    return replay;
                }),
                replay -> watch(replay));
    }

    /** Starts a stored match's setup on a fresh seed. */
    public void playAgain(String matchId) {
        services.request(
                services.matches().load(matchId),
                saved -> lobby.start(saved.header().plan().reseeded(Matches.freshSeed())));
    }

    private <S, I, E extends Engine<I, E>> Screen firstFrame(MatchPlan<S, I, E> plan) {
        Match<S, I, E> match = Match.unsaved(plan);
        SavedMatch<S, I, E> unplayed =
                new SavedMatch<>(match.header(), new Recording(List.of()), List.of(), match.standing(), Instant.EPOCH);
        return ui.play(watching(new Replay<>(unplayed)).tableProperty().get());
    }

    private <S, I, E extends Engine<I, E>> void watch(Replay<S, I, E> replay) {
        navigator.show("history", styled(new ReplayView<>(watching(replay), ui::play, navigator::backToHistory)));
    }

    private <S, I, E extends Engine<I, E>> ReplayViewModel<S, I, E> watching(Replay<S, I, E> replay) {
        return new ReplayViewModel<>(
                replay,
                ui.inputsPerSecond(),
                playback ->
                        new MatchViewModel<>(replay.match(), navigator, services.preferences(), () -> {}, playback));
    }

    private void play(Match<?, ?, ?> match) {
        Runnable rematch = () -> {
            if (match.full() && match.header().plan().ownership().isEmpty()) {
                services.notices().post(lobby.words().say("play.rolledOver"));
                play(services.matches().rollOver(match));
            } else {
                services.matches().next(match).ifPresentOrElse(navigator::start, navigator::home);
            }
        };
        services.preferences().sound().prepare();
        navigator.show(
                game.id(), styled(ui.play(new MatchViewModel<>(match, navigator, services.preferences(), rematch, null))));
    }

    private Node art() {
        return Fxml.drawing(ui.getClass(), "Art");
    }

    /** The game's id is the style class under which its stylesheet sets the accent. */
    private <N extends Node> N styled(N node) {
        node.getStyleClass().add(game.id());
        Nodes.mark(node, "other-words", otherWords.getValue());
        return node;
    }

    private final class OwnScreens implements Passage {
        @Override
        public void show(Screen screen) {
            navigator.show(game.id(), styled(screen));
        }

        @Override
        public void backToLobby() {
            enter();
        }
    }
}
