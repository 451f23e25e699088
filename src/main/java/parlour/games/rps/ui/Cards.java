package parlour.games.rps.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.PauseTransition;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.ExchangeResult;
import parlour.ui.Mood;
import parlour.ui.controls.Face;
import parlour.ui.controls.Fxml;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The opponent behind its face-down card, between the two throws of the last round. It is 440 by 176 units. */
public final class Cards extends Group {
    private static final Duration PUSH = Duration.millis(300);
    private static final Duration TURN = Duration.millis(150);
    private static final double HELD_SCALE = 0.36;

    private final Timeline push = new Timeline();
    private final Timeline turn = new Timeline();
    private final PauseTransition suspense = new PauseTransition(PUSH);
    private @Nullable Face face;

    @FXML
    private Group seat;

    @FXML
    private ThrowCard human;

    @FXML
    private ThrowCard computer;

    @FXML
    private ThrowCard held;

    public Cards() {
        Fxml.load(this, Words.shared());
        change(push, held.translateXProperty(), 0, computer.getLayoutX() - held.getLayoutX(), PUSH);
        change(push, held.translateYProperty(), 0, computer.getLayoutY() - held.getLayoutY(), PUSH);
        for (DoubleProperty scale : List.of(held.scaleXProperty(), held.scaleYProperty())) {
            change(push, scale, HELD_SCALE, 1, PUSH);
            change(turn, scale, 0, HELD_SCALE, PUSH);
        }
        change(turn, human.scaleXProperty(), 0.1, 1, TURN);
        change(turn, computer.scaleXProperty(), 0.1, 1, TURN);
    }

    void seat(String portrait) {
        face = new Face(Cards.class, portrait);
        seat.getChildren().setAll(face);
    }

    /** Both throws come to their places, still face down. */
    void push(MatchViewModel<?, ?, ?> match, Runnable then) {
        stop();
        human.turnDown();
        human.setVisible(true);
        computer.setVisible(false);
        face().show(Mood.WAITING);
        Animation wait = match.preferences().reducedMotion() ? suspense : push;
        wait.setOnFinished(event -> then.run());
        play(wait, match);
    }

    /** Shows a round, or empty places before the first. */
    void show(Optional<Exchange> last) {
        stop();
        human.setVisible(last.isPresent());
        computer.setVisible(last.isPresent());
        last.ifPresent(exchange -> {
            ExchangeResult result = exchange.result();
            human.show(exchange.human(), result == ExchangeResult.HUMAN_WIN, result == ExchangeResult.COMPUTER_WIN);
            computer.show(
                    exchange.computer(), result == ExchangeResult.COMPUTER_WIN, result == ExchangeResult.HUMAN_WIN);
        });
    }

    /** Turns over what is shown, and deals the next card. */
    void turn(MatchViewModel<?, ?, ?> match, Mood mood) {
        play(turn, match);
        face().react(mood, match.speed());
    }

    void feel(Mood mood) {
        face().show(mood);
    }

    void hold(boolean holding) {
        held.setVisible(holding);
    }

    /** Ends all movement, with everything in its place. */
    void stop() {
        List.of(push, turn, suspense).forEach(Animation::stop);
        face().rest();
        human.setScaleX(1);
        computer.setScaleX(1);
        held.setTranslateX(0);
        held.setTranslateY(0);
        held.setScaleX(HELD_SCALE);
        held.setScaleY(HELD_SCALE);
    }

    private Face face() {
        return Objects.requireNonNull(face, "No opponent is seated");
    }

    private static void play(Animation animation, MatchViewModel<?, ?, ?> match) {
        animation.setRate(match.speed());
        animation.playFromStart();
    }

    /** Not a ParallelTransition, which at a replay's higher speeds can leave a child short of its end. */
    private static void change(Timeline timeline, DoubleProperty value, double from, double to, Duration time) {
        timeline.getKeyFrames().add(new KeyFrame(Duration.ZERO, new KeyValue(value, from)));
        timeline.getKeyFrames().add(new KeyFrame(time, new KeyValue(value, to, Interpolator.EASE_BOTH)));
    }
}
