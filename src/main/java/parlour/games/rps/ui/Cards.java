package parlour.games.rps.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.ParallelTransition;
import javafx.animation.PauseTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.TranslateTransition;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Result;
import parlour.games.rps.engine.Rival;
import parlour.ui.controls.Fxml;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The opponent behind its face-down card, between the two throws of the last round. It is 440 by 176 units. */
public final class Cards extends Group {
    private static final Duration PUSH = Duration.millis(300);
    private static final Duration TURN = Duration.millis(150);
    private static final double HELD_SCALE = 0.36;

    private final ParallelTransition push = new ParallelTransition();
    private final ParallelTransition turn = new ParallelTransition();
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
        TranslateTransition slide = new TranslateTransition(PUSH, held);
        slide.setToX(computer.getLayoutX() - held.getLayoutX());
        slide.setToY(computer.getLayoutY() - held.getLayoutY());
        push.getChildren().addAll(slide, scale(PUSH, held, HELD_SCALE, HELD_SCALE, 1));
        turn.getChildren()
                .addAll(
                        scale(TURN, human, 0.1, 1, 1),
                        scale(TURN, computer, 0.1, 1, 1),
                        scale(PUSH, held, 0, 0, HELD_SCALE));
    }

    void seat(Rival rival) {
        face = new Face(rival);
        seat.getChildren().setAll(face);
    }

    /** Both throws come to their places, still face down. */
    void push(MatchViewModel<?, ?, ?> table, Runnable then) {
        stop();
        human.turnDown();
        human.setVisible(true);
        computer.setVisible(false);
        face().show(Mood.WAITING);
        Animation wait = table.ambience().calm() ? suspense : push;
        wait.setOnFinished(event -> then.run());
        play(wait, table);
    }

    /** Shows a round, or empty places before the first. */
    void show(Optional<Exchange> last) {
        stop();
        human.setVisible(last.isPresent());
        computer.setVisible(last.isPresent());
        last.ifPresent(exchange -> {
            Result result = exchange.result();
            human.show(exchange.human(), result == Result.HUMAN_WIN, result == Result.COMPUTER_WIN);
            computer.show(exchange.computer(), result == Result.COMPUTER_WIN, result == Result.HUMAN_WIN);
        });
    }

    /** Turns over what is shown, and deals the next card. */
    void turn(MatchViewModel<?, ?, ?> table, Mood mood) {
        play(turn, table);
        face().react(mood, table.speed());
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

    private static void play(Animation animation, MatchViewModel<?, ?, ?> table) {
        animation.setRate(table.speed());
        animation.playFromStart();
    }

    private static ScaleTransition scale(Duration time, Node node, double fromX, double fromY, double to) {
        ScaleTransition scale = new ScaleTransition(time, node);
        scale.setFromX(fromX);
        scale.setFromY(fromY);
        scale.setToX(to);
        scale.setToY(to);
        return scale;
    }
}
