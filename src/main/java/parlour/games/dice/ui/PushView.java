package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Ellipse;
import parlour.gamepad.PadControl;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushRound;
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

/** The screen of a match of Push Your Luck. */
final class PushView extends Screen {
    private final PushViewModel model;
    private final MatchViewModel<?, ?, ?> match;
    private final Words words;
    private final List<Tumble> tumbles;

    @FXML
    private MatchFrame frame;

    @FXML
    private ToggleButton showOdds;

    @FXML
    private RaceBar raceOne;

    @FXML
    private RaceBar raceTwo;

    @FXML
    private Label offer;

    @FXML
    private ScaledDrawing tray;

    @FXML
    private Die first;

    @FXML
    private Die second;

    @FXML
    private Ellipse firstShadow;

    @FXML
    private Ellipse secondShadow;

    @FXML
    private Pot pot;

    @FXML
    private Label atRisk;

    @FXML
    private Label sentence;

    @FXML
    private Label odds;

    @FXML
    private KeyButton roll;

    @FXML
    private KeyButton bank;

    @FXML
    private ListView<PushRound> rounds;

    @FXML
    private PushReviewView review;

    @FXML
    private Celebration celebration;

    PushView(PushViewModel model) {
        this.model = model;
        match = model.match();
        words = match.words();
        Fxml.load(this, words);
        tumbles = List.of(new Tumble(first, firstShadow, 1), new Tumble(second, secondShadow, 0.7));
        tumbles.get(1).setOnFinished(event -> model.land());
        model.positionProperty().subscribe(this::showPosition);
        model.tumblingProperty().subscribe((before, tumbling) -> {
            if (tumbling) {
                throwDice();
            } else {
                restDice();
            }
        });
        model.onLanding(this::emptyPot);
    }

    @FXML
    private void initialize() {
        frame.bind(match, model.progress());
        celebration.bind(match, Celebration.Motion.FALL, Die::small);
        model.turn().subscribe(seat -> {
            frame.showTurn(seat.orElse(null));
            Nodes.tint(offer, seat.orElse(null));
        });
        offer.textProperty().bind(model.offer());
        Nodes.showWhen(offer, match.overProperty().not());
        atRisk.visibleProperty().bind(offer.visibleProperty());
        sentence.textProperty().bind(model.sentenceProperty());
        odds.textProperty().bind(model.odds());
        Nodes.showWhen(odds, offer.visibleProperty());
        showOdds.setGraphic(new KeyCap("O", PadControl.NORTH));
        showOdds.selectedProperty().bindBidirectional(model.showsOddsProperty());
        Nodes.showWhen(showOdds, offer.visibleProperty());
        roll.textProperty().bind(model.rollLabel());
        roll.setKey(PushAction.ROLL.key);
        roll.setPad(PushAction.ROLL.pad);
        bank.textProperty().bind(model.bankLabel());
        bank.disableProperty().bind(model.cannotBank());
        bank.setKey(PushAction.BANK.key);
        bank.setPad(PushAction.BANK.pad);
        rounds.setItems(model.rounds());
        rounds.setCellFactory(list -> new RoundCell<>(this::describe));
        review.bind(model.review());
    }

    @Override
    public void shown() {
        roll.requestFocus();
    }

    @Override
    public void left() {
        tumbles.forEach(Tumble::stop);
        showOdds.selectedProperty().unbindBidirectional(model.showsOddsProperty());
        model.close();
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @Override
    public Optional<Words> rules() {
        return Optional.of(DiceUi.pushRules(words));
    }

    @FXML
    private void roll() {
        model.act(model.positionProperty().get().mover(), PushAction.ROLL, 1);
    }

    @FXML
    private void bank() {
        // Banking disables this button, which would hand the focus to whatever comes next.
        roll.requestFocus();
        model.act(model.positionProperty().get().mover(), PushAction.BANK, 1);
    }

    private void throwDice() {
        Stream.of(first, second).forEach(die -> Nodes.tint(die, null));
        for (Tumble tumble : tumbles) {
            tumble.setRate(match.speed());
            tumble.throwFrom(
                    model.positionProperty().get().mover(), match.preferences().reducedMotion());
        }
    }

    private void restDice() {
        List<Integer> faces = model.lastDice();
        for (int i = 0; i < faces.size(); i++) {
            tumbles.get(i).restOn(faces.get(i));
            Nodes.tint(i == 0 ? first : second, PushRound.ownerOf(faces.get(i)));
        }
        tray.setAccessibleText(words.say(
                "push.dice",
                faces.get(0),
                faces.get(1),
                model.positionProperty().get().pot()));
        rounds.scrollTo(0);
    }

    private void showPosition(PushPosition position) {
        raceOne.show(position);
        raceTwo.show(position);
        pot.show(position.pot());
        atRisk.setText(words.say("push.atRisk", position.pot()));
        restDice();
    }

    private void emptyPot(PushRound round) {
        if (round.result() != PushRound.Result.RAISED && !match.preferences().reducedMotion()) {
            pot.empty(round, match.speed());
        }
    }

    private RoundCell.Line describe(PushRound round) {
        HBox faces = new HBox(2);
        faces.setAlignment(Pos.CENTER);
        faces.setMinWidth(46);
        for (int face : round.dice()) {
            Die die = new Die(face);
            Nodes.tint(die, PushRound.ownerOf(face));
            faces.getChildren().add(ScaledDrawing.square(100, 22, die));
        }
        return new RoundCell.Line(
                round.number(),
                faces,
                match.name(round.mover()),
                words.name("word", round.result()),
                words.number(round.result() == PushRound.Result.LOST ? -round.pot() : round.pot()),
                Optional.of(round.mover()));
    }
}
