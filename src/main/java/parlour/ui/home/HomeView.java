package parlour.ui.home;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.input.KeyBinding;
import parlour.ui.lobby.GameCard;
import parlour.words.Words;

/** The games' cards, two to a row. An odd one out takes the whole first row. */
public final class HomeView extends Screen {
    private final List<GameCard> cards;
    private final Supplier<String> lastGame;

    @FXML
    private GridPane grid;

    @FXML
    private KeyHints hints;

    /** The focus starts on the card of {@code lastGame}, an id. */
    public HomeView(List<GameCard> cards, Supplier<String> lastGame) {
        this.cards = List.copyOf(cards);
        this.lastGame = lastGame;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void initialize() {
        hints.show(keys());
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
        // Later, since the first time this opens the history, which would compete with laying out the window.
        Platform.runLater(() -> cards.forEach(GameCard::refresh));
        cards.stream()
                .filter(card -> card.getStyleClass().contains(lastGame.get()))
                .findFirst()
                .orElse(cards.get(0))
                .takeFocus();
    }
}
