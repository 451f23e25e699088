package parlour.ui.replay;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Magnified;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** A game's own screen above the replay's controls. */
public final class ReplayView extends Screen {
    private final ReplayViewModel<?, ?, ?> model;
    private final Screen game;
    private final boolean startsPlaying;
    private final AnimationTimer clock = new AnimationTimer() {
        private long last;

        @Override
        public void handle(long now) {
            model.elapse((now - last) / 1e9);
            last = now;
        }
    };

    @FXML
    private StackPane picture;

    @FXML
    private Slider seek;

    @FXML
    private RoundMarks marks;

    @FXML
    private Button play;

    @FXML
    private Label where;

    @FXML
    private SegmentedButton speed;

    public ReplayView(ReplayViewModel<?, ?, ?> model, Screen game, boolean startsPlaying) {
        this.model = model;
        this.game = game;
        this.startsPlaying = startsPlaying;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void initialize() {
        picture.getChildren().add(game.scalesItself() ? game : new Magnified(game));
        play.textProperty().bind(model.playLabel());
        where.textProperty().bind(model.position());
        Segments.bind(
                speed,
                ReplayViewModel.SPEEDS,
                times -> Words.shared().say("replay.speed", times),
                model.speedProperty());
        marks.show(model.roundEnds(), model.length());
        seek.setMax((double) model.length());
        model.step().subscribe(at -> {
            if (!seek.isValueChanging()) {
                seek.setValue(at.doubleValue());
            }
        });
        seek.valueProperty().subscribe((before, now) -> model.seek(Math.round(now.doubleValue())));
        model.playing().subscribe(playing -> Nodes.run(clock, playing));
    }

    @Override
    public boolean hidesNavigation() {
        return true;
    }

    @Override
    public void shown() {
        game.shown();
        play.requestFocus();
        if (startsPlaying) {
            model.playOrPause();
        }
    }

    @Override
    public void left() {
        model.pause();
        game.left();
    }

    @Override
    public void focusLost() {
        model.pause();
    }

    @Override
    public List<KeyBinding> keys() {
        return model.keys();
    }

    @FXML
    private void playOrPause() {
        model.playOrPause();
    }

    @FXML
    private void step() {
        model.stepOn();
    }

    @FXML
    private void previousRound() {
        model.previousRound();
    }

    @FXML
    private void nextRound() {
        model.nextRound();
    }

    @FXML
    private void leave() {
        model.match().leave();
    }
}
