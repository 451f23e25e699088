package parlour.ui.shell;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.ui.history.HistoryRoom;
import parlour.ui.home.HomeView;
import parlour.ui.lobby.Room;
import parlour.ui.settings.SettingsView;
import parlour.ui.settings.SettingsViewModel;
import parlour.words.Words;

/** The navigation beside whichever screen is showing. */
public final class ShellView extends StackPane implements Navigator, AutoCloseable {
    private static final double WIDE_ENOUGH_FOR_LABELS = 1_180;

    private final Words words = Words.shared();

    private final SettingsViewModel settings;
    private final List<Room<?, ?, ?>> rooms;
    private final HistoryRoom history;
    private final Map<String, Button> places = new LinkedHashMap<>();
    private final Map<KeyCombination, Runnable> shortcuts = new LinkedHashMap<>();
    private final Map<String, Screen> kept = new HashMap<>();
    private @Nullable Screen screen;

    @FXML
    private NotificationPane notice;

    @FXML
    private BorderPane frame;

    @FXML
    private VBox rail;

    @FXML
    private VBox upper;

    @FXML
    private VBox lower;

    public ShellView(Services services, SettingsViewModel settings, Function<Navigator, List<Room<?, ?, ?>>> furnish) {

        this.settings = settings;
        Fxml.load(this, words);
        rooms = furnish.apply(this);
        history = new HistoryRoom(
                services, rooms.stream().<Game<?, ?, ?>>map(Room::game).toList(), this);

        addPlace(upper, "home", words.say("place.home"), KeyCode.DIGIT0, this::home);
        for (Room<?, ?, ?> room : rooms) {
            addPlace(
                    upper,
                    room.game().id(),
                    room.lobby().words().say("title"),
                    KeyCode.valueOf("DIGIT" + places.size()),
                    room::enter);
        }
        addPlace(lower, "history", words.say("place.history"), KeyCode.H, history::enter);
        addPlace(lower, "settings", words.say("place.settings"), KeyCode.COMMA, this::settings);
        widthProperty().subscribe(width -> Nodes.mark(rail, "narrow", width.doubleValue() < WIDE_ENOUGH_FOR_LABELS));

        notice.setOnHidden(event -> services.notices().dismiss());
        services.notices().currentProperty().subscribe(text -> {
            if (!text.isEmpty()) {
                // Later, because the pane cannot show before it has a skin, nor while it is still hiding.
                Platform.runLater(() -> showNotice(text));
            }
        });
    }

    @SuppressWarnings("unchecked") // A room's types are its game's.
    public <S, I, E extends Engine<I>> Room<S, I, E> room(Game<S, I, E> game) {
        return (Room<S, I, E>) rooms.stream()
                .filter(room -> room.game().id().equals(game.id()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void home() {
        showKept("home", () -> new HomeView(rooms.stream().map(Room::card).toList()));
    }

    @Override
    public void rounds(String game, String matchId) {
        history.showMatch(game, matchId);
    }

    @Override
    public void show(String place, Screen next) {
        close();
        screen = next;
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

    Optional<Screen> screen() {
        return Optional.ofNullable(screen);
    }

    Map<KeyCombination, Runnable> shortcuts() {
        return shortcuts;
    }

    List<String> gameStylesheets() {
        return rooms.stream().map(Room::stylesheet).toList();
    }

    /** Esc, where the screen had no use for it. */
    void back() {
        if (notice.isShowing()) {
            notice.hide();
        } else {
            home();
        }
    }

    private void settings() {
        showKept("settings", () -> new SettingsView(settings));
    }

    /** Screens are built on the first visit, which keeps them off the start-up path. */
    private void showKept(String place, Supplier<Screen> build) {
        show(place, kept.computeIfAbsent(place, absent -> build.get()));
    }

    private void showNotice(String text) {
        notice.applyCss();
        notice.show(text);
        // The pane gives its label one line, and a notice may need three.
        if (notice.lookup(".notification-bar > .pane > .label") instanceof Label label) {
            label.setWrapText(true);
        }
    }

    private void addPlace(VBox group, String place, String title, KeyCode key, Runnable go) {
        KeyCombination shortcut = new KeyCodeCombination(key, KeyCombination.CONTROL_DOWN);
        Button button = new Button(title, new Icon(place));
        button.setId("place-" + place);
        button.getStyleClass().addAll("place", place);
        button.setTooltip(new Tooltip(words.say("place.tip", title, shortcut.getDisplayText())));
        button.setOnAction(event -> go.run());
        group.getChildren().add(button);
        places.put(place, button);
        shortcuts.put(shortcut, go);
    }
}
