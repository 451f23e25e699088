package parlour.games.pong.ui;

import java.util.Map;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.play.EndPanel;
import parlour.ui.play.HowToPlay;
import parlour.ui.play.MatchViewModel;

/** The court, letterboxed in the whole window, with its countdown and menus laid over it. */
final class PongView extends Screen {
    private final PongViewModel model;
    private final ClassicPainter painter = new ClassicPainter();
    private final AnimationTimer loop = new AnimationTimer() {
        @Override
        public void handle(long now) {
            model.frame(now);
            paint();
        }
    };

    @FXML
    private Pane court;

    @FXML
    private Canvas canvas;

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
    private Button leave;

    @FXML
    private EndPanel ending;

    PongView(PongViewModel model) {
        this.model = model;
        MatchViewModel<?, ?, ?> table = model.table();
        Fxml.load(this, table.words());
        keys.setText(table.words()
                .say("keys", table.words().name("role", Seat.ONE), table.words().name("role", Seat.TWO)));
        count.textProperty().bind(model.countProperty().asString());
        count.visibleProperty().bind(model.countProperty().greaterThan(0));
        carryOn.setOnAction(event -> model.resume());
        end.setOnAction(event -> table.end());
        leave.setOnAction(event -> table.leave());
        HowToPlay.offerFrom(help, table.words());
        court.layoutBoundsProperty().subscribe(this::fitCanvas);
        model.phaseProperty().subscribe(this::showPhase);
        ending.bind(table);
    }

    @Override
    public boolean immersive() {
        return true;
    }

    @Override
    public void shown() {
        canvas.requestFocus();
    }

    @Override
    public void left() {
        loop.stop();
        model.table().close();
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
        if (model.press(key.name())) {
            return true;
        }
        if (key == KeyCode.Q) {
            model.quit();
        } else if (key == KeyCode.ESCAPE && model.running()) {
            model.pause();
        } else {
            return pauseMenu.isVisible() && menuKey(key);
        }
        return true;
    }

    @Override
    public void keyReleased(KeyCode key) {
        model.release(key.name());
    }

    private boolean menuKey(KeyCode key) {
        Button button = Map.of(KeyCode.ESCAPE, carryOn, KeyCode.E, end, KeyCode.F1, help)
                .get(key);
        if (button != null) {
            button.fire();
        }
        return button != null;
    }

    /** The loop runs only while something moves, so a paused game costs nothing. */
    private void showPhase(PongViewModel.Phase phase) {
        scrim.setVisible(!model.running());
        Nodes.show(pauseMenu, phase == PongViewModel.Phase.PAUSED);
        if (model.running()) {
            canvas.requestFocus();
            loop.start();
        } else {
            loop.stop();
            carryOn.requestFocus();
        }
    }

    private void fitCanvas(Bounds room) {
        double scale = Math.min(room.getWidth() / ClassicPainter.WIDTH, room.getHeight() / ClassicPainter.HEIGHT);
        canvas.setWidth(Math.floor(ClassicPainter.WIDTH * scale));
        canvas.setHeight(Math.floor(ClassicPainter.HEIGHT * scale));
        canvas.relocate(
                Math.floor((room.getWidth() - canvas.getWidth()) / 2),
                Math.floor((room.getHeight() - canvas.getHeight()) / 2));
        canvas.getGraphicsContext2D().setTransform(scale, 0, 0, scale, 0, 0);
        paint();
    }

    private void paint() {
        painter.paint(canvas.getGraphicsContext2D(), model.table().match().engine(), model.blend());
    }
}
