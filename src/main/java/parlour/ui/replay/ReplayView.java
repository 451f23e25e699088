package parlour.ui.replay;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import parlour.core.Engine;
import parlour.ui.KeyHint;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Magnified;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** A game's own screen above the transport. */
public final class ReplayView<S, I, E extends Engine<I, E>> extends Screen {
    private final ReplayViewModel<S, I, E> model;
    private final Function<MatchViewModel<S, I, E>, Screen> screens;
    private final AnimationTimer clock = new AnimationTimer() {
        private long last;

        @Override
        public void handle(long now) {
            model.elapse((now - last) / 1e9);
            last = now;
        }
    };
    private @Nullable Screen game;
    private boolean following;

    @FXML
    private StackPane picture;

    @FXML
    private Slider seek;

    @FXML
    private RoundMarks marks;

    @FXML
    private Button play;

    @FXML
    private Button previous;

    @FXML
    private Button next;

    @FXML
    private Button step;

    @FXML
    private Label where;

    @FXML
    private SegmentedButton speed;

    @FXML
    private Button back;

    public ReplayView(
            ReplayViewModel<S, I, E> model, Function<MatchViewModel<S, I, E>, Screen> screens, Runnable leave) {
        this.model = model;
        this.screens = screens;
        Words words = Words.shared();
        Fxml.load(this, words);
        play.textProperty().bind(model.playing().map(on -> words.say(on ? "replay.pause" : "replay.play")));
        play.setOnAction(event -> model.playOrPause());
        previous.setOnAction(event -> model.previousRound());
        next.setOnAction(event -> model.nextRound());
        step.setOnAction(event -> model.stepOn());
        back.setOnAction(event -> leave.run());
        Segments.bind(speed, ReplayViewModel.SPEEDS, times -> words.say("replay.speed", times), model.speedProperty());
        where.textProperty()
                .bind(model.step()
                        .map(at -> model.roundsPlayed())
                        .map(round -> words.say(
                                "replay.where", round, model.roundEnds().size())));

        marks.show(model.roundEnds(), model.length());
        seek.setMax((double) model.length());
        model.step().subscribe(at -> follow(at.doubleValue()));
        // A jump replays from the start, so it waits until the thumb is let go.
        seek.valueProperty().subscribe((before, now) -> jump());
        seek.valueChangingProperty().subscribe((before, now) -> jump());
        model.playing().subscribe(on -> {
            if (on) {
                clock.start();
            } else {
                clock.stop();
            }
        });
    }

    @Override
    public boolean immersive() {
        return true;
    }

    @Override
    public void shown() {
        model.tableProperty().subscribe(this::showGame);
        play.requestFocus();
        model.playOrPause();
    }

    @Override
    public void left() {
        model.pause();
        if (game != null) {
            game.left();
        }
    }

    @Override
    public void focusLost() {
        model.pause();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        if (key == KeyCode.UP || key == KeyCode.DOWN) {
            model.changeSpeed(key == KeyCode.UP ? 1 : -1);
            return true;
        }
        Button button = Map.of(
                        KeyCode.SPACE,
                        play,
                        KeyCode.LEFT,
                        previous,
                        KeyCode.RIGHT,
                        next,
                        KeyCode.S,
                        step,
                        KeyCode.ESCAPE,
                        back)
                .get(key);
        if (button == null) {
            return game != null && game.keyPressedInReplay(key);
        }
        if (key == KeyCode.SPACE && Nodes.keyboardIsOnControl(this)) {
            return false;
        }
        button.fire();
        return true;
    }

    private void showGame(MatchViewModel<S, I, E> table) {
        if (game != null) {
            game.left();
        }
        game = screens.apply(table);
        picture.getChildren().setAll(game.scalesItself() ? game : new Magnified(game));
        game.shown();
    }

    private void follow(double at) {
        if (!seek.isValueChanging()) {
            following = true;
            seek.setValue(at);
            following = false;
        }
    }

    private void jump() {
        if (!following && !seek.isValueChanging()) {
            model.seek(Math.round(seek.getValue()));
        }
    }

    @Override
    public List<KeyHint> moreKeys() {
        return KeyHint.listed(Words.shared().say("replay.keys"));
    }
}
