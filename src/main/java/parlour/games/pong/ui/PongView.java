package parlour.games.pong.ui;

import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import parlour.core.Seat;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.pong.ui.paint.Painter;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PopOvers;
import parlour.ui.play.EndPanel;
import parlour.ui.play.HowToPlay;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;

/** The court in the whole window, with its scores, countdown and menus laid over it. */
final class PongView extends Screen {
    private final PongViewModel model;
    private final MatchViewModel<PongSetup, Steer, PongEngine> table;
    private final Soundtrack soundtrack;
    private Subscription outside = Subscription.EMPTY;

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
    private Label callout;

    @FXML
    private KeyHints keys;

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
    private Button help;

    @FXML
    private Button changeKeys;

    @FXML
    private KeyButton leave;

    @FXML
    private EndPanel ending;

    PongView(PongViewModel model, Painter painter) {
        this.model = model;
        table = model.table();
        Fxml.load(this, table.words());
        Nodes.mark(this, "classic", model.engine().setup().mode() == Mode.CLASSIC);
        court.bind(model, painter);
        court.accessibleTextProperty().bind(model.spoken());
        layoutBoundsProperty().subscribe(this::scaleLabels);
        bindSeat(Seat.ONE, nameA, scoreA);
        bindSeat(Seat.TWO, nameB, scoreB);
        Nodes.showText(callout, model.callout());
        count.textProperty().bind(model.countProperty().asString());
        count.visibleProperty().bind(model.countProperty().greaterThan(0));

        Nodes.show(pauseMenu, false);
        scrim.visibleProperty().bind(table.overProperty().or(pauseMenu.visibleProperty()));
        carryOn.setOnAction(event -> model.resume());
        end.setOnAction(event -> table.end());
        Nodes.show(end, table.endless());
        leave.setOnAction(event -> table.leave());
        HowToPlay.offerFrom(help, table.words());
        PopOvers.offerFrom(changeKeys, PopOver.ArrowLocation.BOTTOM_CENTER, () -> new KeysView(model.keys()));
        ending.bind(table, model::records);

        soundtrack = new Soundtrack(table.preferences().sound(), model.engine());
        table.match().listen(event -> soundtrack.hear((PongEvent) event));
        model.countProperty().subscribe(number -> soundtrack.count(number.intValue()));
    }

    @Override
    public boolean immersive() {
        return true;
    }

    @Override
    public void shown() {
        showKeys();
        outside = Subscription.combine(
                model.keys().changes().subscribe(this::showKeys),
                model.phaseProperty().subscribe(this::showPhase),
                table.playback().map(this::follow).orElse(Subscription.EMPTY));
    }

    @Override
    public void left() {
        outside.unsubscribe();
        run(false);
        table.close();
    }

    @Override
    public void focusLost() {
        model.pause();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (ending.isVisible()) {
            return ending.keyPressed(key);
        }
        if (model.press(key.getName())) {
            return true;
        }
        if (model.running() && key != KeyCode.F1) {
            if (key == KeyCode.ESCAPE) {
                model.pause();
            }
            // No key may wander off and move the focus during play.
            return true;
        }
        Button button = Map.of(KeyCode.ESCAPE, carryOn, KeyCode.E, end, KeyCode.F1, help)
                .get(key);
        if (button != null) {
            button.fire();
        }
        return button != null;
    }

    @Override
    public void keyReleased(KeyCode key) {
        model.release(key.getName());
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
        name.setText(table.name(seat));
        score.textProperty().bind(table.scoreProperty().map(now -> table.words().number(now.of(seat))));
        Nodes.tint(name, seat);
        Nodes.tint(score, seat);
    }

    private void showKeys() {
        keys.show(table.playback().isPresent() ? List.of() : model.hints());
        leave.setKey(KeyHints.legend(model.keys().key(KeySetting.LEAVE)));
    }

    private void showPhase(PongViewModel.Phase phase) {

        Nodes.show(pauseMenu, phase == PongViewModel.Phase.PAUSED);
        court.setCursor(model.running() ? Cursor.NONE : Cursor.DEFAULT);
        run(model.running());
        if (model.running()) {
            court.requestFocus();
        } else if (pauseMenu.isVisible()) {
            carryOn.requestFocus();
        }
    }

    private Subscription follow(Playback playback) {
        return playback.playing().subscribe(this::run).and(playback.step().subscribe(() -> {
            if (!playback.playing().getValue()) {
                court.repaint();
            }
        }));
    }

    private void run(boolean running) {
        court.run(running);
        soundtrack.music(running);
    }
}
