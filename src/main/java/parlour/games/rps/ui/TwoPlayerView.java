package parlour.games.rps.ui;

import java.util.List;
import java.util.Optional;
import javafx.animation.ScaleTransition;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.games.rps.engine.Showdown;
import parlour.games.rps.engine.Throw;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyCap;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.Celebration;
import parlour.ui.play.MatchFrame;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.RoundCell;
import parlour.words.Words;

/** The screen of a match between two people. It has no buttons for throws, since a click would show one. */
final class TwoPlayerView extends Screen {
    private final TwoPlayerViewModel model;
    private final MatchViewModel<?, ?, ?> match;
    private final Words words;

    @FXML
    private MatchFrame frame;

    @FXML
    private ScaledDrawing table;

    @FXML
    private ThrowCard one;

    @FXML
    private ThrowCard two;

    @FXML
    private Label sentence;

    @FXML
    private ListView<Showdown> rounds;

    @FXML
    private Celebration celebration;

    TwoPlayerView(TwoPlayerViewModel model) {
        this.model = model;
        match = model.match();
        words = match.words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        frame.bind(match, model.progress());
        celebration.bind(match, Celebration.Motion.RISE, ThrowArt::small);
        Seat.BOTH.stream().map(this::legend).forEach(frame.getActions()::add);
        sentence.textProperty().bind(model.sentence());
        table.accessibleTextProperty().bind(model.sentence());
        rounds.setItems(model.rounds());
        rounds.setCellFactory(list -> new RoundCell<>(this::describe));
        model.tableProperty().subscribe(state -> {
            Seat.BOTH.forEach(seat -> showCard(seat, state));
            rounds.scrollTo(0);
        });
    }

    @Override
    public void shown() {
        table.requestFocus();
    }

    @Override
    public void left() {
        model.close();
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @Override
    public Optional<Words> rules() {
        return Optional.of(RpsUi.twoPlayerRules(words));
    }

    private void showCard(Seat seat, TwoPlayerViewModel.TableState state) {
        ThrowCard card = seat.pick(one, two);
        card.setVisible(state.shown().isPresent() || state.faceDown().contains(seat));
        card.turnDown();
        state.shown().ifPresent(round -> {
            card.show(
                    seat.pick(round.one(), round.two()),
                    round.outcome() == Outcome.wonBy(seat),
                    round.outcome() == Outcome.wonBy(seat.other()));
            if (!match.preferences().reducedMotion()) {
                ScaleTransition turn = new ScaleTransition(Duration.millis(180), card);
                turn.setFromX(0.1);
                turn.setToX(1);
                turn.play();
            }
        });
    }

    private Node legend(Seat seat) {
        HBox keys = new HBox();
        keys.getStyleClass().add("own-keys");
        Nodes.tint(keys, seat);
        for (RpsAction action : RpsAction.values()) {
            VBox key = new VBox(
                    4,
                    ScaledDrawing.square(100, 40, new ThrowArt(action.shape)),
                    new KeyCap(TwoPlayerViewModel.key(seat, action), action.pad).forSeat(seat));
            key.setAlignment(Pos.CENTER);
            keys.getChildren().add(key);
        }
        return keys;
    }

    private RoundCell.Line describe(Showdown round) {
        List<Throw> winnerFirst =
                round.outcome() == Outcome.TWO ? List.of(round.two(), round.one()) : List.of(round.one(), round.two());
        return new RoundCell.Line(
                round.number(),
                ThrowArt.pair(round.one(), round.two()),
                round.outcome().winner().map(match::name).orElse(words.say("result.DRAW")),
                words.say("summary", words.name("word", winnerFirst.get(0)), words.name("word", winnerFirst.get(1))),
                "",
                round.outcome().winner());
    }
}
