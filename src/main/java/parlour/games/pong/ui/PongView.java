package parlour.games.pong.ui;

import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.util.Subscription;
import parlour.core.Seat;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.ui.paint.Painter;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PanelRequest;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.Celebration;
import parlour.ui.play.EndPanel;
import parlour.ui.play.HelpRequest;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The court in the whole window, with its scores, countdown and menus laid over it. */
final class PongView extends Screen {
    private final PongViewModel model;
    private final MatchViewModel<?, ?, ?> match;
    private final Painter painter;
    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            model.nextFrame(now);
        }
    };
    private Subscription whileShown = Subscription.EMPTY;

    @FXML
    private CourtCanvas court;

    @FXML
    private StackPane labels;

    @FXML
    private Label nameA;

    @FXML
    private Label scoreA;

    @FXML
    private Label scoreB;

    @FXML
    private Label nameB;

    @FXML
    private Label target;

    @FXML
    private Label rally;

    @FXML
    private Label callout;

    @FXML
    private Button pause;

    @FXML
    private Button restart;

    @FXML
    private Celebration celebration;

    @FXML
    private KeyHints hints;

    @FXML
    private Label count;

    @FXML
    private StackPane scrim;

    @FXML
    private VBox pauseMenu;

    @FXML
    private Button carryOn;

    @FXML
    private Button end;

    @FXML
    private KeyButton leave;

    @FXML
    private EndPanel ending;

    PongView(PongViewModel model, Painter painter) {
        this.model = model;
        this.painter = painter;
        match = model.match();
        Fxml.load(this, match.words());
    }

    @FXML
    private void initialize() {
        Nodes.mark(this, "classic", model.setup().mode() == Mode.CLASSIC);
        Nodes.mark(this, "survival", model.setup().mode() == Mode.SURVIVAL);
        court.bind(painter, model.frameProperty());
        court.accessibleTextProperty().bind(model.scoreboard().spoken());
        court.cursorProperty()
                .bind(model.running()
                        .map(running -> running && model.mouseSeat().isPresent() ? Cursor.NONE : Cursor.DEFAULT));
        model.mouseSeat().ifPresent(seat -> MouseInput.connect(court, model, seat));
        layoutBoundsProperty().subscribe(this::scaleLabels);
        bindSeat(Seat.ONE, nameA, scoreA);
        bindSeat(Seat.TWO, nameB, scoreB);
        Nodes.showText(callout, model.scoreboard().callout());
        target.textProperty().bind(model.scoreboard().target());
        rally.textProperty().bind(model.scoreboard().rally());
        pause.visibleProperty().bind(model.running());
        Nodes.show(restart, match.canRestart());
        celebration.bind(match, Celebration.Motion.FIREWORKS, PongView::spark);
        count.textProperty().bind(model.countProperty().asString());
        count.visibleProperty().bind(model.countProperty().greaterThan(0));
        Nodes.showWhen(pauseMenu, model.phaseProperty().isEqualTo(PongViewModel.Phase.PAUSED));
        scrim.visibleProperty().bind(match.overProperty().or(pauseMenu.visibleProperty()));
        Nodes.showWhen(end, match.canEnd());
        ending.bind(match);
        // The second half of a double click on the court would land on the menu that the first half opened.
        scrim.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.getClickCount() > 1) {
                press.consume();
            }
        });
    }

    @Override
    public boolean hidesNavigation() {
        return true;
    }

    @Override
    public void shown() {
        showKeys();
        whileShown = Subscription.combine(
                model.keySettings().changes().subscribe(this::showKeys),
                model.moving().subscribe(moving -> Nodes.run(frames, moving)),
                scrim.visibleProperty().subscribe(menu -> (menu ? carryOn : court).requestFocus()),
                model.playMusic());
    }

    @Override
    public void left() {
        whileShown.unsubscribe();
        frames.stop();
        match.close();
    }

    @Override
    public void focusLost() {
        model.pause();
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @Override
    public Optional<Words> rules() {
        Words rules = PongUi.rulesOf(model.setup().mode(), match.words());
        return Optional.of(model.setup().powerUps() ? rules.with("parlour.games.pong.powerUps") : rules);
    }

    @FXML
    private void resume() {
        model.resume();
    }

    @FXML
    private void click() {
        model.click();
    }

    @FXML
    private void restart() {
        match.restart();
    }

    @FXML
    private void endMatch() {
        match.end();
    }

    @FXML
    private void leave() {
        match.leave();
    }

    @FXML
    private void showHelp() {
        fireEvent(new HelpRequest());
    }

    @FXML
    private void changeKeys() {
        fireEvent(new PanelRequest(new KeysView(model.keySettings())));
    }

    private void scaleLabels(Bounds room) {
        double scale = Painter.labelScale(room.getHeight());
        for (Node overlay : List.of(labels, pauseMenu, ending)) {
            overlay.setScaleX(scale);
            overlay.setScaleY(scale);
        }
        labels.setMaxSize(room.getWidth() / scale, room.getHeight() / scale);
    }

    private void bindSeat(Seat seat, Label name, Label score) {
        name.setText(model.scoreboard().name(seat));
        score.textProperty().bind(model.scoreboard().total(seat));
        Nodes.tint(name, seat);
        Nodes.tint(score, seat);
    }

    private static Node spark(int number) {
        Circle spark = new Circle(number % 2 == 0 ? 7 : 4);
        spark.getStyleClass().add(number % 4 == 1 ? "ball" : "spark");
        return spark;
    }

    private void showKeys() {
        hints.show(model.keys());
        leave.setKey(model.keySettings().key(KeySetting.LEAVE));
    }
}
