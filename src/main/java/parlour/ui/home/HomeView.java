package parlour.ui.home;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import parlour.ui.Household;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameCard;
import parlour.ui.setup.PersonButton;
import parlour.words.Words;

/** The games' cards, two to a row, above what is waiting for whoever is playing. An odd card takes the whole first row. */
public final class HomeView extends Screen {
    private final HomeViewModel model;
    private final List<GameCard> cards;
    private final Supplier<String> lastGame;
    private Subscription following = Subscription.EMPTY;

    @FXML
    private VBox page;

    @FXML
    private HBox header;

    @FXML
    private Label greeting;

    @FXML
    private PersonButton person;

    @FXML
    private HBox tiles;

    @FXML
    private GridPane grid;

    @FXML
    private KeyHints hints;

    /** The focus starts on the card of {@code lastGame}, an id. */
    public HomeView(HomeViewModel model, List<GameCard> cards, Supplier<String> lastGame) {
        this.model = model;
        this.cards = List.copyOf(cards);
        this.lastGame = lastGame;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void initialize() {
        hints.show(keys());
        Household household = model.services().household();
        greeting.textProperty().bind(model.greeting());
        person.bind(household, model.services().dialogs());
        household
                .askedProperty()
                .subscribe(asked -> page.getChildren().set(0, asked ? header : new NameQuestion(household)));
        model.activities()
                .forEach(activity -> tiles.getChildren().add(new ActivityTile(activity, model.waitingAt(activity))));
        int spare = cards.size() % 2;
        int rows = (cards.size() + spare) / 2;
        for (int row = 0; row < rows; row++) {
            RowConstraints share = new RowConstraints();
            share.setPercentHeight(100.0 / rows);
            grid.getRowConstraints().add(share);
        }
        grid.add(cards.get(0), 0, 0, 1 + spare, 1);
        for (int i = 1; i < cards.size(); i++) {
            grid.add(cards.get(i), (i + spare) % 2, (i + spare) / 2);
        }
    }

    @Override
    public List<KeyBinding> keys() {
        Words words = Words.shared();
        return List.of(
                KeyBinding.listed(words.say("key.move"), "Tab").hinted(),
                KeyBinding.listed(words.say("key.choose"), "Enter").hinted(),
                KeyBinding.listed(words.say("key.keys"), "F1").hinted());
    }

    @Override
    public void shown() {
        // Later, so that the queries take no core from laying out the screen.
        Platform.runLater(this::refresh);
        following = model.services()
                .household()
                .currentProperty()
                .subscribe((before, now) -> refresh())
                .and(model.services().household().askedProperty().subscribe(asked -> focusLastGame()));
    }

    @Override
    public void left() {
        following.unsubscribe();
    }

    private void refresh() {
        cards.forEach(GameCard::refresh);
        model.refresh();
    }

    private void focusLastGame() {
        cards.stream()
                .filter(card -> card.getStyleClass().contains(lastGame.get()))
                .findFirst()
                .orElse(cards.get(0))
                .takeFocus();
    }
}
