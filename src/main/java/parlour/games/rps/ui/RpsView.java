package parlour.games.rps.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.games.rps.engine.Exchange;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.input.KeyBinding;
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
    private ListView<Exchange> exchanges;

    @FXML
    private ScrollPane insight;

    @FXML
    private WhyView answer;

    @FXML
    private HabitsView habits;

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
        exchanges.setItems(model.exchanges());
        exchanges.setCellFactory(list -> new RoundCell<>(this::describe));

        answer.bind(model);
        habits.bind(model);
        Nodes.showWhen(insight, answer.visibleProperty().or(habits.visibleProperty()));
        answer.visibleProperty().subscribe(open -> Nodes.mark(why, "open", open));

        cards.seat(model.rival());
        model.lastExchangeProperty().subscribe(last -> {
            cards.show(last);
            exchanges.scrollTo(0);
        });
        model.moodProperty().subscribe(cards::feel);
        model.shakingProperty().subscribe((before, shaking) -> animate(shaking));
        match.overProperty().subscribe(over -> {
            cards.hold(!over);
            Nodes.mark(note, "secret", over);
        });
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
        HBox caption = new HBox(new Label(name), KeyHints.cap(action.key()));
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
        HBox both = new HBox(
                2,
                ScaledDrawing.square(100, 28, new ThrowArt(exchange.human())),
                ScaledDrawing.square(100, 28, new ThrowArt(exchange.computer())));
        both.setAlignment(Pos.CENTER);
        return new RoundCell.Line(
                exchange.number(),
                both,
                words.name("word", exchange.human()),
                words.say("row.detail", words.name("word", exchange.computer())),
                words.name("result", exchange.result()),
                exchange.result().outcome().winner());
    }
}
