package parlour.ui.shell;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.core.MatchPlan;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.ui.history.HistoryRoom;
import parlour.ui.home.HomeView;
import parlour.ui.lobby.GameScreens;
import parlour.ui.play.HelpRequest;
import parlour.ui.settings.SettingsView;
import parlour.ui.settings.SettingsViewModel;
import parlour.words.Words;

/** The navigation beside whichever screen is showing. */
public final class ShellView extends StackPane implements Navigator, AutoCloseable {
    private static final double WIDE_ENOUGH_FOR_LABELS = 1_180;

    private final Words words = Words.shared();

    private final Services services;
    private final SettingsViewModel settings;
    private final List<GameScreens> rooms;
    private final HistoryRoom history;
    private final Map<String, Button> places = new LinkedHashMap<>();
    private final Map<KeyCombination, Runnable> shortcuts = new LinkedHashMap<>();
    private final Map<String, Screen> kept = new HashMap<>();
    private @Nullable Screen screen;
    private @Nullable HelpSheet help;
    private String lastGame = "";

    @FXML
    private Zoom zoom;

    @FXML
    private StackPane layers;

    @FXML
    private NoticeBar notice;

    @FXML
    private BorderPane frame;

    @FXML
    private VBox rail;

    @FXML
    private VBox upper;

    @FXML
    private VBox lower;

    @FXML
    private Toast toast;

    public ShellView(Services services, SettingsViewModel settings, Function<Navigator, List<GameScreens>> furnish) {

        this.services = services;
        this.settings = settings;
        Fxml.load(this, words);
        rooms = furnish.apply(this);
        history = new HistoryRoom(
                services, new Catalogue(rooms.stream().map(GameScreens::game).toList()), this);

        addPlace(upper, "home", words.say("place.home"), KeyCode.DIGIT0, this::home);
        for (GameScreens room : rooms) {
            addPlace(
                    upper,
                    room.game().id(),
                    room.lobby().words().say("title"),
                    KeyCode.valueOf("DIGIT" + places.size()),
                    room::enter);
            room.whenReworded(() -> reword(room));
        }
        addPlace(lower, "history", words.say("place.history"), KeyCode.H, history::enter);
        addPlace(lower, "settings", words.say("place.settings"), KeyCode.COMMA, this::settings);
        frame.widthProperty()
                .subscribe(width -> Nodes.mark(rail, "narrow", width.doubleValue() < WIDE_ENOUGH_FOR_LABELS));

        shortcuts.put(new KeyCodeCombination(KeyCode.M, KeyCombination.CONTROL_DOWN), this::toggleMute);
        notice.bind(services.notices());
        settings.textSizeProperty().subscribe(size -> magnify());
        addEventHandler(HelpRequest.ANY, request -> showHelp(request.rules()));
    }

    public GameScreens room(String game) {
        return roomOf(game).orElseThrow();
    }

    @Override
    public void home() {
        showKept("home", () -> new HomeView(rooms.stream().map(GameScreens::card).toList(), () -> lastGame));
    }

    @Override
    public void rounds(String game, String matchId) {
        history.showMatch(game, matchId);
    }

    @Override
    public void backToHistory() {
        history.comeBack();
    }

    @Override
    public void replay(String game, String matchId, int round) {
        inRoom(game, room -> room.replay(matchId, round));
    }

    @Override
    public void playAgain(String game, String matchId) {
        inRoom(game, room -> room.playAgain(matchId));
    }

    @Override
    public void start(MatchPlan<?, ?, ?> plan) {
        inRoom(plan.rules().key().game(), room -> room.lobby().start(plan));
    }

    @Override
    public void show(String place, Screen next) {
        if (screen != null && !screen.mayLeave(() -> show(place, next))) {
            return;
        }
        close();
        screen = next;
        roomOf(place).ifPresent(room -> lastGame = place);
        hideHelp();
        magnify();
        frame.setCenter(next);
        Nodes.show(rail, !next.immersive());
        places.forEach((name, button) -> Nodes.mark(button, "here", name.equals(place)));
        // Controls take the focus only once they have their skins.
        next.applyCss();
        next.shown();
    }

    /** Leaves the screen that is showing. */
    @Override
    public void close() {
        if (screen != null) {
            screen.left();
            screen = null;
        }
    }

    /** Call once, when the window is up. */
    public void rehearse() {
        new WarmUp(layers, () -> lastGame.isEmpty() && screen instanceof HomeView).run(rooms, services);
    }

    Optional<Screen> screen() {
        return Optional.ofNullable(screen);
    }

    Optional<HelpSheet> help() {
        return Optional.ofNullable(help);
    }

    void showHelp(@Nullable Node rules) {
        if (screen != null && help == null) {
            screen.focusLost();
            Node focused = getScene().getFocusOwner();
            help = new HelpSheet(screen, rules, rooms.size(), () -> {
                hideHelp();
                Optional.ofNullable(focused).ifPresent(Node::requestFocus);
            });
            layers.getChildren().add(help);
            help.applyCss();
            help.focus();
        }
    }

    Map<KeyCombination, Runnable> shortcuts() {
        return shortcuts;
    }

    List<String> gameStylesheets() {
        return rooms.stream().map(GameScreens::stylesheet).toList();
    }

    void toast(String key) {
        toast.show(words.say(key));
    }

    /** Esc, where the screen had no use for it. On Home there is nowhere to go back to, so it closes a notice. */
    void back() {
        if (screen instanceof HomeView) {
            services.notices().dismiss();
        } else {
            home();
        }
    }

    private void hideHelp() {
        layers.getChildren().remove(help);
        help = null;
    }

    private void magnify() {
        zoom.wantedProperty().set(settings.textSizeProperty().get().factor());
        zoom.hold(screen != null && screen.scalesItself());
    }

    private void settings() {
        showKept(
                "settings",
                () -> new SettingsView(
                        settings,
                        services,
                        rooms.stream().flatMap(room -> room.settings().stream()).toList()));
    }

    /** Screens are built on the first visit, which keeps them off the start-up path. */
    private void showKept(String place, Supplier<Screen> build) {
        show(place, kept.computeIfAbsent(place, absent -> build.get()));
    }

    /** A screen takes its words when it is built, so those that speak of games are built again. */
    private void reword(GameScreens room) {
        kept.remove("home");
        history.forget();
        Objects.requireNonNull(places.get(room.game().id()))
                .setText(room.lobby().words().say("title"));
    }

    private void toggleMute() {
        boolean muted = !settings.mutedProperty().get();
        settings.mutedProperty().set(muted);
        toast(muted ? "toast.muted" : "toast.unmuted");
    }

    private Optional<GameScreens> roomOf(String game) {
        return rooms.stream().filter(room -> room.game().id().equals(game)).findFirst();
    }

    private void inRoom(String game, Consumer<GameScreens> action) {
        roomOf(game).ifPresentOrElse(action, () -> services.notices().post(words.say("replay.unknownGame", game)));
    }

    private void addPlace(VBox group, String place, String title, KeyCode key, Runnable go) {
        KeyCombination shortcut = new KeyCodeCombination(key, KeyCombination.CONTROL_DOWN);
        Button button = new Button(title, new Icon(place));
        button.setId("place-" + place);
        button.getStyleClass().addAll("place", place);
        Nodes.tip(button, () -> words.say("place.tip", button.getText(), shortcut.getDisplayText()));
        button.setOnAction(event -> go.run());
        group.getChildren().add(button);
        places.put(place, button);
        shortcuts.put(shortcut, go);
    }
}
