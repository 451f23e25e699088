package parlour.games.rps.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.animation.ParallelTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.TranslateTransition;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Result;
import parlour.games.rps.engine.Throw;
import parlour.ui.Ambience;
import parlour.ui.Screen;
import parlour.ui.controls.Fit;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.play.RoundCell;
import parlour.ui.play.TableFrame;
import parlour.words.Words;

/** The Scissor Stone Cloth table. */
final class RpsView extends Screen {
    private static final Map<KeyCode, Throw> KEYS = Map.of(
            KeyCode.DIGIT1,
            Throw.SCISSOR,
            KeyCode.NUMPAD1,
            Throw.SCISSOR,
            KeyCode.DIGIT2,
            Throw.STONE,
            KeyCode.NUMPAD2,
            Throw.STONE,
            KeyCode.DIGIT3,
            Throw.CLOTH,
            KeyCode.NUMPAD3,
            Throw.CLOTH);

    private final RpsViewModel model;
    private final Words words;
    private final Ambience ambience;
    private final TranslateTransition shake = new TranslateTransition(Duration.millis(75));
    private final ParallelTransition turnUp = new ParallelTransition();
    private final List<Button> buttons = new ArrayList<>();

    @FXML
    private TableFrame frame;

    @FXML
    private Group cards;

    @FXML
    private ThrowCard human;

    @FXML
    private ThrowCard computer;

    @FXML
    private Label sentence;

    @FXML
    private ListView<Exchange> exchanges;

    RpsView(RpsViewModel model) {
        this.model = model;
        words = model.table().words();
        ambience = model.table().ambience();
        Fxml.load(this, words);
        frame.bind(model.table(), model.progressProperty());
        Throw.ALL.forEach(shape -> buttons.add(button(shape)));
        frame.getActions().addAll(buttons);
        sentence.textProperty().bind(model.sentenceProperty());
        exchanges.setItems(model.exchanges());
        exchanges.setCellFactory(list -> new RoundCell<>(this::describe));

        shake.setNode(cards);
        shake.setFromY(0);
        shake.setToY(ambience.calm() ? 0 : -12);
        shake.setAutoReverse(true);
        shake.setCycleCount(4);
        shake.setOnFinished(event -> model.reveal());
        for (ThrowCard card : List.of(human, computer)) {
            ScaleTransition flip = new ScaleTransition(Duration.millis(150), card);
            flip.setFromX(ambience.calm() ? 1 : 0.1);
            flip.setToX(1);
            turnUp.getChildren().add(flip);
        }
        model.shakingProperty().subscribe(this::animate);
        model.shakingProperty().subscribe((before, shaking) -> sound(shaking));
    }

    @Override
    public void shown() {
        buttons.get(0).requestFocus();
    }

    @Override
    public void left() {
        shake.stop();
        turnUp.stop();
        model.table().close();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (model.shakingProperty().get() && key != KeyCode.ESCAPE) {
            model.reveal();
            return true;
        }
        Throw shape = KEYS.get(key);
        if (shape == null || model.table().overProperty().get()) {
            return frame.keyPressed(key);
        }
        buttons.get(shape.number()).requestFocus();
        model.play(shape);
        return true;
    }

    private void animate(boolean shaking) {
        human.turnDown();
        computer.turnDown();
        if (shaking) {
            shake.setRate(model.table().speed());
            shake.playFromStart();
            return;
        }
        shake.stop();
        cards.setTranslateY(0);
        model.lastExchange().ifPresent(exchange -> {
            Result result = exchange.result();
            human.show(exchange.human(), result == Result.HUMAN_WIN, result == Result.COMPUTER_WIN);
            computer.show(exchange.computer(), result == Result.COMPUTER_WIN, result == Result.HUMAN_WIN);
            turnUp.playFromStart();
            exchanges.scrollTo(0);
        });
    }

    private void sound(boolean shaking) {
        if (shaking) {
            ambience.sound().play(RpsSounds.SHAKE);
        } else if (!model.table().match().over()) {
            model.lastExchange()
                    .ifPresent(last -> ambience.sound()
                            .play(
                                    switch (last.result()) {
                                        case HUMAN_WIN -> RpsSounds.WON;
                                        case COMPUTER_WIN -> RpsSounds.LOST;
                                        case DRAW -> RpsSounds.DRAWN;
                                    }));
        }
    }

    private Button button(Throw shape) {
        String name = words.name("word", shape);
        HBox caption = new HBox(new Label(name), KeyHints.cap(Integer.toString(shape.number() + 1)));
        caption.getStyleClass().add("actions");
        VBox face = new VBox(4, Fit.square(100, 56, new ThrowArt(shape)), caption);
        face.setAlignment(Pos.CENTER);
        Button button = new Button("", face);
        button.setId(shape.name().toLowerCase(Locale.ROOT));
        button.getStyleClass().add("throw");
        button.setAccessibleText(name);
        button.setOnAction(event -> model.play(shape));
        return button;
    }

    private RoundCell.Line describe(Exchange exchange) {
        HBox both = new HBox(
                2,
                Fit.square(100, 28, new ThrowArt(exchange.human())),
                Fit.square(100, 28, new ThrowArt(exchange.computer())));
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
