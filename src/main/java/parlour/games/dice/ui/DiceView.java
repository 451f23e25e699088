package parlour.games.dice.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.ScaleTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Ellipse;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.RoundType;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyCap;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PopOvers;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.Celebration;
import parlour.ui.play.MatchFrame;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundCell;
import parlour.words.Words;

/** The screen of a match of Dice. */
final class DiceView extends Screen {
    /** From this size the side panel widens, to give the chart room. */
    private static final double ROOMY_WIDTH = 1_400;

    private static final double CHART_SHARE_OF_HEIGHT = 0.22;

    private final DiceViewModel model;
    private final MatchViewModel<?, ?, ?> match;
    private final Words words;
    private final Tumble tumble;
    private final ScaleTransition turnOver = new ScaleTransition(Duration.millis(220));

    @FXML
    private MatchFrame frame;

    @FXML
    private Button fair;

    @FXML
    private Label board;

    @FXML
    private OddsBar odds;

    @FXML
    private LeadChart chart;

    @FXML
    private Celebration celebration;

    @FXML
    private Label record;

    @FXML
    private HBox offer;

    @FXML
    private Label type;

    @FXML
    private Label stake;

    @FXML
    private Label need;

    @FXML
    private ScaledDrawing tray;

    @FXML
    private Die die;

    @FXML
    private Ellipse shadow;

    @FXML
    private Label sentence;

    @FXML
    private KeyButton roll;

    @FXML
    private ToggleButton auto;

    @FXML
    private KeyButton finish;

    @FXML
    private ListView<Roll> rolls;

    DiceView(DiceViewModel model) {
        this.model = model;
        match = model.match();
        words = match.words();
        Fxml.load(this, words);
        tumble = new Tumble(die, shadow, 1);
        tumble.setOnFinished(event -> model.land());
        turnOver.setNode(offer);
        turnOver.setFromY(0);
        turnOver.setToY(1);
        model.positionProperty().subscribe(this::showPosition);
        model.tumblingProperty().subscribe((before, tumbling) -> {
            if (tumbling) {
                throwDie();
            } else {
                restDie();
            }
        });
    }

    @FXML
    private void initialize() {
        frame.bind(match, model.progress());
        model.turn().subscribe(seat -> frame.showTurn(seat.orElse(null)));
        sentence.textProperty().bind(model.sentenceProperty());
        stake.textProperty().bind(model.stake());
        need.textProperty().bind(model.need());
        model.needSeat().subscribe(seat -> Nodes.tint(need, seat));
        Nodes.showWhen(offer, match.overProperty().not());
        Nodes.showWhen(need.getParent(), offer.visibleProperty());

        odds.bind(model.odds());
        chart.bind(model.odds());
        chart.plotHeightProperty().bind(heightProperty().multiply(CHART_SHARE_OF_HEIGHT));
        widthProperty().subscribe(width -> Nodes.mark(frame, "roomy", width.doubleValue() >= ROOMY_WIDTH));
        celebration.bind(match, Celebration.Motion.FALL, Die::small);
        model.odds().uncatchable().subscribe(winner -> {
            Nodes.mark(roll, "second", winner.isPresent());
            Nodes.mark(finish, "second", winner.isEmpty());
        });

        Nodes.showText(board, model.record().board());
        board.accessibleTextProperty().bind(model.record().line());
        record.textProperty().bind(model.record().line());
        Nodes.showWhen(record, match.overProperty());

        rolls.setItems(model.rolls());
        rolls.setCellFactory(list -> new RoundCell<>(this::describe));
        roll.textProperty().bind(model.rollLabel());
        roll.setKey(DiceAction.ROLL.key);
        roll.setPad(DiceAction.ROLL.pad);
        finish.setKey(DiceAction.FINISH.key);
        finish.setPad(DiceAction.FINISH.pad);
        auto.setGraphic(new KeyCap(DiceAction.AUTO_PLAY.key, DiceAction.AUTO_PLAY.pad));
        auto.selectedProperty().bindBidirectional(model.autoPlayProperty());
    }

    @Override
    public void shown() {
        roll.requestFocus();
    }

    @Override
    public void left() {
        tumble.stop();
        turnOver.stop();
        odds.stop();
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
    private void roll() {
        model.roll();
    }

    @FXML
    private void finish() {
        model.finishNow();
    }

    @FXML
    private void askIfFair() {
        FairnessViewModel fairness = model.askIfFair();
        FairnessPanel panel = new FairnessPanel(fairness);
        PopOvers.show(fair, PopOver.ArrowLocation.TOP_CENTER, panel).setOnHidden(event -> panel.close());
    }

    private void throwDie() {
        Nodes.tint(die, null);
        tumble.setRate(match.speed());
        tumble.throwFrom(
                model.positionProperty().get().roller(), match.preferences().reducedMotion());
    }

    private void showPosition(Position position) {
        RoundType next = position.stake().type();
        type.setText(words.name("type", next));
        for (RoundType each : RoundType.values()) {
            Nodes.mark(type, each.name().toLowerCase(Locale.ROOT), each == next);
        }
        if (!match.preferences().reducedMotion()) {
            turnOver.playFromStart();
        }
        restDie();
    }

    private void restDie() {
        int face = model.lastRoll().map(Roll::die).orElse(5);
        tumble.restOn(face);
        Nodes.tint(die, model.lastRoll().map(Roll::favoured).orElse(null));
        tray.setAccessibleText(words.say("die", face));
        rolls.scrollTo(0);
    }

    private RoundCell.Line describe(Roll played) {
        Die face = new Die(played.die());
        Nodes.tint(face, played.favoured());
        return new RoundCell.Line(
                played.number(),
                ScaledDrawing.square(100, 28, face),
                match.name(played.roller()),
                words.say(
                        "row.detail",
                        played.die(),
                        words.name("word", played.stake().type())),
                (played.success() ? "+" : "") + words.number(played.change()),
                Optional.of(played.roller()));
    }
}
