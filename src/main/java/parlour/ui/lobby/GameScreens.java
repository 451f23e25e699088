package parlour.ui.lobby;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Seat;
import parlour.match.Match;
import parlour.match.Replay;
import parlour.ui.MatchOwner;
import parlour.ui.Navigator;
import parlour.ui.Preferences;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Face;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Milestones;
import parlour.ui.replay.ReplayView;
import parlour.ui.replay.ReplayViewModel;
import parlour.ui.setup.GameContext;

/** Builds one game's card, lobby, match and replay, from the game's own views and the shared ones. */
public final class GameScreens {
    private final Game game;
    private final GameUi ui;
    private final Services services;
    private final Preferences preferences;
    private final LobbyViewModel lobby;
    private final ObservableValue<Boolean> otherWords;
    private @Nullable Node form;
    private @Nullable LobbyView lobbyView;

    public GameScreens(Game game, Function<GameContext, GameUi> views, Services services, Navigator navigator) {
        this.game = game;
        this.services = services;
        preferences = services.preferences();
        GameContext context = new GameContext(game.id(), preferences.wordings().of(game.id()), services, navigator);

        ui = views.apply(context);
        lobby = new LobbyViewModel(game, ui.setup(), context);
        otherWords = preferences.wordings().otherProperty(game.id());
        otherWords.subscribe((before, now) -> lobbyView = null);
    }

    public Game game() {
        return game;
    }

    /** Changes when the player chooses the game's other words. */
    public ObservableValue<String> title() {
        return otherWords.map(other -> lobby.words().say("title"));
    }

    public String stylesheet() {
        return Objects.requireNonNull(ui.getClass().getResource("game.css")).toExternalForm();
    }

    public GameCard card() {
        return styled(new GameCard(lobby, art(), ui.quickStarts()));
    }

    /** Built once, and kept. */
    public Screen lobby() {
        if (lobbyView == null) {
            form = Objects.requireNonNullElseGet(form, ui::form);
            lobbyView = styled(new LobbyView(lobby, ui.lobbyArt(art()), ui.rules(lobby.words()), form));
        }
        return lobbyView;
    }

    public Optional<Node> settings() {
        return ui.settings();
    }

    public List<KeyBinding> keysOf(MatchPlan<?, ?, ?> plan, Seat seat) {
        return ui.keysOf(plan, seat);
    }

    public Face face(String rival) {
        return new Face(ui.getClass(), rival);
    }

    public Screen play(Match<?, ?, ?> match, MatchOwner owner) {
        preferences.sound().prepare();
        MatchViewModel<?, ?, ?> model = new MatchViewModel<>(match, owner, preferences, null);
        Milestones.watch(model, services);
        Screen screen = ui.play(model);
        screen.setLineup(model.lineup());
        return styled(screen);
    }

    public Screen replay(Replay<?, ?, ?> replay, boolean playing, Runnable goBack) {
        ReplayViewModel<?, ?, ?> model = new ReplayViewModel<>(replay, ui.inputsPerSecond(), preferences, goBack);
        return styled(new ReplayView(model, ui.play(model.match()), playing));
    }

    /** The game's id is the style class under which its stylesheet sets the accent. */
    public <N extends Node> N styled(N node) {
        node.getStyleClass().add(game.id());
        Nodes.mark(node, "other-words", otherWords.getValue());
        return node;
    }

    private Node art() {
        return Fxml.drawing(ui.getClass(), "Art");
    }
}
