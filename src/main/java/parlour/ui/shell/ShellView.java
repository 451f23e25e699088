package parlour.ui.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.system.SystemKeys;
import parlour.ui.Activity;
import parlour.ui.Notices;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PlainScrollSkin;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameScreens;
import parlour.ui.settings.SettingsViewModel;
import parlour.ui.settings.TextSize;
import parlour.words.Words;

/** The navigation beside whichever screen is showing, and the notices over both. */
final class ShellView extends StackPane {
    private static final double WIDE_ENOUGH_FOR_LABELS = 1_180;

    private final Words words = Words.shared();
    private final WindowNavigator navigator;
    private final SettingsViewModel settings;
    private final Notices notices;
    private final Map<String, Button> places = new LinkedHashMap<>();

    @FXML
    private Zoom zoom;

    @FXML
    private BorderPane frame;

    @FXML
    private VBox rail;

    @FXML
    private VBox upper;

    @FXML
    private VBox activities;

    @FXML
    private VBox lower;

    ShellView(WindowNavigator navigator, SettingsViewModel settings, Notices notices) {
        this.navigator = navigator;
        this.settings = settings;
        this.notices = notices;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        addPlace(upper, "home", "Shortcut+0", navigator::home).setText(words.say("place.home"));
        for (GameScreens screens : navigator.games()) {
            String game = screens.game().id();
            addPlace(upper, game, "Shortcut+" + places.size(), () -> navigator.lobby(game))
                    .textProperty()
                    .bind(screens.title());
        }
        for (Activity activity : navigator.activities()) {
            addPlace(activities, activity.id(), "Shortcut+" + places.size(), activity::open)
                    .setText(words.say("place." + activity.id()));
        }
        addPlace(lower, "history", SystemKeys.CURRENT.history(), navigator::history)
                .setText(words.say("place.history"));
        addPlace(lower, "settings", "Shortcut+Comma", navigator::settings).setText(words.say("place.settings"));
        frame.widthProperty()
                .subscribe(width -> Nodes.mark(rail, "narrow", width.doubleValue() < WIDE_ENOUGH_FOR_LABELS));
        zoom.wantedProperty().bind(settings.textSizeProperty().map(TextSize::factor));
        Nodes.once(settings.textSizeProperty().map(size -> size.factor() > 1), this::makeScrollable);
        navigator.visitProperty().subscribe(visit -> visit.ifPresent(this::show));

        Nodes.once(
                notices.currentProperty().map(text -> !text.isEmpty()),
                () -> zoom.getContent().add(new NoticeView(notices)));
    }

    /** The shortcuts to the places in the navigation. */
    List<KeyBinding> keys() {
        return places.values().stream()
                .map(button -> KeyBinding.of((String) button.getUserData(), button.getText(), button::fire))
                .toList();
    }

    /** Larger text may need more room than the window has. */
    private void makeScrollable() {
        FormScroll scroll = new FormScroll();
        scroll.setFitToHeight(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
        // A scroll pane's content is in the scene only once it has a skin, and the focus must stay where it is.
        scroll.setSkin(new PlainScrollSkin(scroll));
        getChildren().setAll(scroll);
        scroll.setContent(zoom);
        // Or a click on the background would give the focus to the scroll pane.
        zoom.addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
    }

    private void show(WindowNavigator.Visit visit) {
        zoom.hold(visit.screen().scalesItself());
        frame.setCenter(visit.screen());
        Nodes.show(rail, !visit.screen().hidesNavigation());
        places.forEach((place, button) -> Nodes.mark(button, "here", place.equals(visit.place())));
    }

    private Button addPlace(VBox group, String place, String key, Runnable go) {
        Button button = new Button("", new Icon(place));
        button.setId("place-" + place);
        button.getStyleClass().addAll("place", place);
        button.setUserData(key);
        button.setOnAction(event -> go.run());
        Nodes.tip(button, () -> words.say("place.tip", button.getText(), KeyBinding.legendOf(key)));
        group.getChildren().add(button);
        places.put(place, button);
        return button;
    }
}
