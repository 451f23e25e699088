package parlour.games.rps.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.explanation.HabitGuesses;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyCap;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.Celebration;
import parlour.ui.play.MatchFrame;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundCell;
import parlour.words.Words;

/** The screen of a match of Scissor Stone Cloth. */
final class RpsView extends Screen {
    private final RpsViewModel model;
    private final MatchViewModel<?, ?, ?> match;
    private final Words words;

    @FXML
    private MatchFrame frame;

    @FXML
    private Cards cards;

    @FXML
    private Label sentence;

    @FXML
    private Label note;

    @FXML
    private KeyButton why;

    @FXML
    private KeyButton guess;

    @FXML
    private Celebration celebration;

    @FXML
    private ListView<Exchange> exchanges;

    RpsView(RpsViewModel model) {
        this.model = model;
        match = model.match();
        words = model.words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        frame.bind(match, model.progressProperty());
        Stream.of(RpsAction.values()).map(this::button).forEach(frame.getActions()::add);
        sentence.textProperty().bind(model.sentenceProperty());
        Nodes.showText(note, model.noteProperty());
        model.noteProperty().subscribe(text -> Nodes.mark(note, "secret", model.knowsSecret()));
        exchanges.setItems(model.exchanges());
        exchanges.setCellFactory(list -> new RoundCell<>(this::describe));

        celebration.bind(match, Celebration.Motion.RISE, ThrowArt::small);
        Nodes.showWhen(guess, model.guessing().offered());
        guess.disableProperty().bind(model.guessing().mustWait());
        Nodes.once(model.hasInsight(), () -> frame.getSide().add(new InsightView(model)));
        model.whyProperty().subscribe(lines -> Nodes.mark(why, "open", !lines.isEmpty()));

        cards.seat(model.portrait());
        model.lastExchangeProperty().subscribe(last -> {
            cards.show(last);
            exchanges.scrollTo(0);
        });
        model.moodProperty().subscribe(cards::feel);
        model.shakingProperty().subscribe((before, shaking) -> animate(shaking));
        match.overProperty().subscribe(over -> cards.hold(!over));
    }

    @Override
    public void shown() {
        frame.getActions().get(0).requestFocus();
    }

    @Override
    public void left() {
        cards.stop();
        model.close();
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @Override
    public Optional<Words> rules() {
        return Optional.of(words);
    }

    @FXML
    private void askWhy() {
        model.askWhy();
    }

    @FXML
    private void offerHabits() {
        HabitGuesses guesses = model.guessing().guesses();
        ContextMenu menu = new ContextMenu();
        for (Habit habit : guesses.choices()) {
            MenuItem item = new MenuItem(words.say("guess.choice", guesses.describe(habit)));
            item.setOnAction(event -> {
                frame.getActions().get(0).requestFocus();
                model.guessing().guess(habit);
            });
            menu.getItems().add(item);
        }
        menu.show(guess, Side.BOTTOM, 0, 0);
    }

    private void animate(boolean shaking) {
        if (shaking) {
            cards.push(match, model::reveal);
            return;
        }
        Optional<Exchange> last = model.lastExchangeProperty().get();
        cards.show(last);
        cards.feel(model.moodProperty().get());
        // The focus marks the throw that was made.
        last.ifPresent(shown -> frame.getActions().get(shown.human().number()).requestFocus());
        if (!match.preferences().reducedMotion()) {
            cards.turn(match, model.moodProperty().get());
        }
    }

    private Button button(RpsAction action) {
        String name = words.name("word", action.shape);
        HBox caption = new HBox(new Label(name), new KeyCap(action.key(), action.pad));
        caption.getStyleClass().add("actions");
        VBox face = new VBox(4, ScaledDrawing.square(100, 48, new ThrowArt(action.shape)), caption);
        face.setAlignment(Pos.CENTER);
        Button button = new Button("", face);
        button.setId(action.shape.name().toLowerCase(Locale.ROOT));
        button.getStyleClass().add("throw");
        button.setAccessibleText(name);
        button.setOnAction(event -> model.act(Seat.ONE, action, 1));
        return button;
    }

    private RoundCell.Line describe(Exchange exchange) {

        return new RoundCell.Line(
                exchange.number(),
                ThrowArt.pair(exchange.human(), exchange.computer()),
                words.name("word", exchange.human()),
                words.say("row.detail", words.name("word", exchange.computer())),
                words.name("result", exchange.result()),
                exchange.result().outcome().winner());
    }
}
