package parlour.games.rps.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.Throw;
import parlour.ui.Screen;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundCell;
import parlour.ui.play.MatchFrame;
import parlour.words.Words;

/** The Scissor Stone Cloth table. */
final class RpsView extends Screen {
    private static final Map<KeyCode, Throw> KEYS = Map.ofEntries(
            Map.entry(KeyCode.DIGIT1, Throw.SCISSOR),
            Map.entry(KeyCode.NUMPAD1, Throw.SCISSOR),
            Map.entry(KeyCode.DIGIT2, Throw.STONE),
            Map.entry(KeyCode.NUMPAD2, Throw.STONE),
            Map.entry(KeyCode.DIGIT3, Throw.CLOTH),
            Map.entry(KeyCode.NUMPAD3, Throw.CLOTH));

    private final RpsViewModel model;
    private final MatchViewModel<?, ?, ?> table;
    private final Words words;
    private final List<Button> buttons = new ArrayList<>();
    private @Nullable WhyView whyView;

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

    RpsView(RpsViewModel model) {
        this.model = model;
        table = model.table();
        words = HabitReport.withInsight(table.words());
        Fxml.load(this, words);
        frame.bind(table, model.progressProperty());
        Throw.ALL.forEach(shape -> buttons.add(button(shape)));
        frame.getActions().addAll(buttons);
        sentence.textProperty().bind(model.sentenceProperty());
        Nodes.showText(note, model.noteProperty());
        exchanges.setItems(model.exchanges());
        exchanges.setCellFactory(list -> new RoundCell<>(this::describe));

        why.setOnAction(event -> model.askWhy());

        model.whyProperty().subscribe(this::showInsight);

        cards.seat(model.rival());
        cards.show(model.lastExchange());
        model.moodProperty().subscribe(cards::feel);
        model.shakingProperty().subscribe((before, shaking) -> animate(shaking));
        table.overProperty().subscribe(over -> {
            cards.hold(!over);
            Nodes.mark(note, "secret", over);
            showInsight();
        });
    }

    @Override
    public void shown() {
        buttons.get(0).requestFocus();
    }

    @Override
    public void left() {
        cards.stop();
        model.close();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (model.shakingProperty().get() && key != KeyCode.ESCAPE) {
            model.reveal();
            return true;
        }
        if (askWhy(key)) {
            return true;
        }
        Throw shape = KEYS.get(key);
        if (shape == null || table.overProperty().get()) {
            return frame.keyPressed(key);
        }
        buttons.get(shape.number()).requestFocus();
        model.play(shape);
        return true;
    }

    @Override
    public boolean keyPressedInReplay(KeyCode key) {
        return askWhy(key);
    }

    private boolean askWhy(KeyCode key) {
        if (key == KeyCode.W) {
            model.askWhy();
        }
        return key == KeyCode.W;
    }

    private void animate(boolean shaking) {
        if (shaking) {
            table.preferences().sound().play(RpsSounds.SHAKE);
            cards.push(table, model::reveal);
            return;
        }
        Mood mood = model.moodProperty().get();
        cards.show(model.lastExchange());
        cards.feel(mood);
        if (!table.preferences().reducedMotion()) {
            cards.turn(table, mood);
        }
        exchanges.scrollTo(0);
        if (!table.match().over()) {
            model.lastExchange().ifPresent(last -> table.preferences().sound().play(RpsSounds.of(last.result())));
        }
    }

    /** Under the rounds: the answer to "Why?" while it is asked, and otherwise at the end the person's habits. */
    private void showInsight() {
        List<String> answer = model.whyProperty().get();
        boolean over = table.overProperty().get();
        if (!answer.isEmpty()) {
            whyView = Objects.requireNonNullElseGet(whyView, () -> new WhyView(words));
            whyView.show(answer, model.rival() == Rival.ORACLE);
            insight.setContent(whyView);
        } else if (over) {
            insight.setContent(new HabitsView(model.tendencies(), words));
        }
        Nodes.show(insight, over || !answer.isEmpty());
        Nodes.mark(why, "open", !answer.isEmpty());
    }

    private Button button(Throw shape) {
        String name = words.name("word", shape);
        HBox caption = new HBox(new Label(name), KeyHints.cap(Integer.toString(shape.number() + 1)));
        caption.getStyleClass().add("actions");
        VBox face = new VBox(4, ScaledDrawing.square(100, 48, new ThrowArt(shape)), caption);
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
