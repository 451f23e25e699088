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
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.RoundType;
import parlour.ui.Ambience;
import parlour.ui.Screen;
import parlour.ui.controls.Fit;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.RoundCell;
import parlour.ui.play.TableFrame;
import parlour.words.Words;

/** The Dice table. */
final class DiceView extends Screen {
    private final DiceViewModel model;
    private final Words words;
    private final Ambience ambience;
    private final Tumble tumble;
    private final PauseTransition beforeAutoRoll = new PauseTransition(Duration.millis(700));
    private final ScaleTransition turnOver = new ScaleTransition(Duration.millis(220));

    @FXML
    private TableFrame frame;

    @FXML
    private HBox offer;

    @FXML
    private Label type;

    @FXML
    private Label stake;

    @FXML
    private Label need;

    @FXML
    private Fit tray;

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
        ambience = model.table().ambience();
        Fxml.load(this, words);
        frame.bind(model.table(), model.progress());
        sentence.textProperty().bind(model.sentenceProperty());
        need.textProperty().bind(model.need());
        Nodes.showWhen(offer, model.table().overProperty().not());
        Nodes.showWhen(need, offer.visibleProperty());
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
        model.turnProperty().subscribe(this::showTurn);
        model.tumblingProperty().subscribe(this::animate);
        model.tumblingProperty().subscribe((before, tumbling) -> sound(tumbling));
        model.autoPlayProperty().subscribe(this::keepRolling);
        model.table().overProperty().addListener((source, before, over) -> frame.showTurn(null));
    }

    @Override
    public void shown() {
        roll.requestFocus();
    }

    @Override
    public void left() {
        List.of(tumble, beforeAutoRoll, turnOver).forEach(Animation::stop);
        model.table().close();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        // While the die rolls by itself, its keys must still be able to stop it.
        if (model.tumblingProperty().get() && !auto.isSelected() && key != KeyCode.ESCAPE) {
            model.land();
            return true;
        }
        if (frame.keyPressed(key)) {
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

    private void showTurn(DiceViewModel.Turn turn) {
        type.setText(words.name("type", turn.stake().type()));
        for (RoundType each : RoundType.values()) {
            Nodes.mark(
                    type,
                    each.name().toLowerCase(Locale.ROOT),
                    each == turn.stake().type());
        }
        stake.setText(words.say("stake", turn.stake().points()));
        Nodes.tint(need, turn.roller());
        frame.showTurn(turn.roller());
        if (!ambience.calm()) {
            turnOver.playFromStart();
        }
    }

    private void animate(boolean tumbling) {
        if (tumbling) {
            Nodes.tint(die, null);
            tumble.setRate(model.table().speed());
            tumble.throwFrom(model.turnProperty().get().roller(), ambience.calm());
        } else {
            int face = model.lastRoll().map(Roll::die).orElse(5);
            tumble.restOn(face);
            Nodes.tint(die, model.lastRoll().map(Roll::favoured).orElse(null));
            tray.setAccessibleText(words.say("die", face));
            rolls.scrollTo(0);
        }
        keepRolling();
    }

    private void sound(boolean tumbling) {
        if (tumbling) {
            ambience.sound().play(DiceSounds.TUMBLE);
        } else if (!model.table().match().over()) {
            model.lastRoll()
                    .ifPresent(last -> ambience.sound().play(last.success() ? DiceSounds.WON : DiceSounds.LOST));
        }
    }

    private void keepRolling() {
        beforeAutoRoll.stop();
        if (model.autoPlayProperty().get() && !model.tumblingProperty().get()) {
            beforeAutoRoll.playFromStart();
        }
    }

    private RoundCell.Line describe(Roll played) {
        Die face = new Die(played.die());
        Nodes.tint(face, played.favoured());
        return new RoundCell.Line(
                played.number(),
                Fit.square(100, 28, face),
                model.table().name(played.roller()),
                words.say(
                        "row.detail",
                        played.die(),
                        words.name("word", played.stake().type())),
                (played.success() ? "+" : "") + words.number(played.change()),
                Optional.of(played.roller()));
    }
}
