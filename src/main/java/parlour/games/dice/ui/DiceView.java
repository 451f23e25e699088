package parlour.games.dice.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.animation.ScaleTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Ellipse;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.RoundType;
import parlour.ui.Preferences;
import parlour.ui.Screen;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PopOvers;
import parlour.ui.play.RoundCell;
import parlour.ui.play.MatchFrame;
import parlour.words.Words;

/** The Dice table. */
final class DiceView extends Screen {
    /** From this size the side panel widens, to give the chart room. */
    private static final double ROOMY_WIDTH = 1_400;

    private static final double PLOT_SHARE_OF_HEIGHT = 0.22;

    private final DiceViewModel model;
    private final Words words;
    private final Preferences preferences;
    private final Tumble tumble;
    private final Subscription rolling;
    private final PauseTransition beforeAutoRoll = new PauseTransition(Duration.millis(700));
    private final ScaleTransition turnOver = new ScaleTransition(Duration.millis(220));

    @FXML
    private MatchFrame frame;

    @FXML
    private KeyButton fair;

    @FXML
    private Label board;

    @FXML
    private OddsBar odds;

    @FXML
    private LeadChart chart;

    @FXML
    private Label prospects;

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
    private Button roll;

    @FXML
    private ToggleButton auto;

    @FXML
    private Button finish;

    @FXML
    private ListView<Roll> rolls;

    DiceView(DiceViewModel model) {
        this.model = model;
        words = model.table().words();
        preferences = model.table().preferences();
        Fxml.load(this, words);
        frame.bind(model.table(), model.progress());
        sentence.textProperty().bind(model.sentenceProperty());
        need.textProperty().bind(model.need());
        Nodes.showWhen(offer, model.table().overProperty().not());
        Nodes.showWhen(need.getParent(), offer.visibleProperty());
        bindTug(model.tug());
        bindRecord(model.record());
        offerFairness();
        rolls.setItems(model.rolls());
        rolls.setCellFactory(list -> new RoundCell<>(this::describe));
        roll.setOnAction(event -> model.roll());
        tray.setOnMouseClicked(event -> model.roll());
        finish.setOnAction(event -> model.finishNow());
        auto.selectedProperty().bindBidirectional(model.autoPlayProperty());

        tumble = new Tumble(die, shadow);
        tumble.setOnFinished(event -> model.land());
        beforeAutoRoll.setOnFinished(event -> model.roll());
        turnOver.setNode(offer);
        turnOver.setFromY(0);
        turnOver.setToY(1);
        model.positionProperty().subscribe(this::showTurn);
        model.tumblingProperty().subscribe(this::animate);
        model.tumblingProperty().subscribe((before, tumbling) -> sound(tumbling));
        rolling = model.rollDue().subscribe(this::keepRolling);
    }

    @Override
    public void shown() {
        roll.requestFocus();
    }

    @Override
    public void left() {
        rolling.unsubscribe();
        List.of(tumble, beforeAutoRoll, turnOver).forEach(Animation::stop);
        odds.stop();
        model.close();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        // While the die rolls by itself, its keys must still be able to stop it.
        if (model.tumblingProperty().get() && !model.rollsItself() && key != KeyCode.ESCAPE) {
            model.land();
            return true;
        }
        if (frame.keyPressed(key) || askIfFair(key)) {
            return true;
        }
        ButtonBase button = switch (key) {
            case SPACE -> Nodes.keyboardIsOnControl(this) ? null : roll;
            case A -> auto;
            case F -> finish;
            default -> null;
        };
        if (button == null || model.table().overProperty().get()) {
            return false;
        }
        button.fire();
        return true;
    }

    @Override
    public boolean keyPressedInReplay(KeyCode key) {
        return askIfFair(key);
    }

    private boolean askIfFair(KeyCode key) {
        if (key == KeyCode.C) {
            fair.fire();
        }
        return key == KeyCode.C;
    }

    private void bindTug(OddsViewModel tug) {
        odds.bind(tug);
        chart.bind(tug);
        chart.plotHeightProperty().bind(heightProperty().multiply(PLOT_SHARE_OF_HEIGHT));
        widthProperty().subscribe(width -> Nodes.mark(frame, "roomy", width.doubleValue() >= ROOMY_WIDTH));
        Nodes.showText(prospects, tug.prospects());
        tug.uncatchable().subscribe(winner -> {
            Nodes.mark(roll, "second", winner.isPresent());
            Nodes.mark(finish, "second", winner.isEmpty());
        });
    }

    private void bindRecord(RecordViewModel standing) {
        Nodes.showText(board, standing.board());
        board.accessibleTextProperty().bind(standing.line());
        record.textProperty().bind(standing.line());
        Nodes.showWhen(record, model.table().overProperty());
    }

    private void offerFairness() {
        PopOvers.offerFrom(fair, PopOver.ArrowLocation.TOP_CENTER, () -> {
            // The history has a roll from the moment it is thrown, and the two counts should agree.
            model.land();
            return new FairnessPanel(model.fairness());
        });
    }

    private void showTurn(Position turn) {
        type.setText(words.name("type", turn.stake().type()));
        for (RoundType each : RoundType.values()) {
            Nodes.mark(
                    type,
                    each.name().toLowerCase(Locale.ROOT),
                    each == turn.stake().type());
        }
        stake.setText(words.say("stake", turn.stake().points()));
        Nodes.tint(need, turn.odds().certainWinner().orElse(turn.roller()));
        frame.showTurn(turn.over() ? null : turn.roller());
        roll.setText(words.say(model.computersTurn() ? "hurry" : "roll"));
        if (!preferences.reducedMotion()) {
            turnOver.playFromStart();
        }
    }

    private void animate(boolean tumbling) {
        if (tumbling) {
            Nodes.tint(die, null);
            tumble.setRate(model.table().speed());
            tumble.throwFrom(model.positionProperty().get().roller(), preferences.reducedMotion());
        } else {
            int face = model.lastRoll().map(Roll::die).orElse(5);
            tumble.restOn(face);
            Nodes.tint(die, model.lastRoll().map(Roll::favoured).orElse(null));
            tray.setAccessibleText(words.say("die", face));
            rolls.scrollTo(0);
        }
    }

    private void sound(boolean tumbling) {
        if (tumbling) {
            preferences.sound().play(DiceSounds.TUMBLE);
        } else if (!model.table().match().over()) {
            model.lastRoll()
                    .ifPresent(last -> preferences.sound().play(last.success() ? DiceSounds.WON : DiceSounds.LOST));
        }
    }

    private void keepRolling(boolean due) {
        beforeAutoRoll.stop();
        if (due) {
            beforeAutoRoll.playFromStart();
        }
    }

    private RoundCell.Line describe(Roll played) {
        Die face = new Die(played.die());
        Nodes.tint(face, played.favoured());
        return new RoundCell.Line(
                played.number(),
                ScaledDrawing.square(100, 28, face),
                model.table().name(played.roller()),
                words.say(
                        "row.detail",
                        played.die(),
                        words.name("word", played.stake().type())),
                (played.success() ? "+" : "") + words.number(played.change()),
                Optional.of(played.roller()));
    }
}
