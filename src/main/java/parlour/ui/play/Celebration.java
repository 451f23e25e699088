package parlour.ui.play;

import java.util.function.IntFunction;
import javafx.animation.FadeTransition;
import javafx.animation.Interpolator;
import javafx.animation.ParallelTransition;
import javafx.animation.RotateTransition;
import javafx.animation.TranslateTransition;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import parlour.core.Rng;
import parlour.ui.controls.Nodes;

/** Throws a game's own pieces over the screen when its match is won. */
public final class Celebration extends Pane {
    private static final int PIECES = 36;
    private static final Duration FLIGHT = Duration.millis(1_300);

    /** How the pieces move. */
    public enum Motion {
        FALL,
        RISE,
        /** Outward from three places, one after another. */
        FIREWORKS
    }

    private final Rng decoration = new Rng(0);

    public Celebration() {
        setMouseTransparent(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** {@code piece} draws the piece with that number, about 30 pixels across. */
    public void bind(MatchViewModel<?, ?, ?> match, Motion motion, IntFunction<Node> piece) {
        match.overProperty().subscribe((before, over) -> {
            if (over
                    && match.live()
                    && match.worthCelebrating()
                    && !match.preferences().reducedMotion()) {
                Nodes.tint(this, match.winner().orElse(null));
                setClip(new Rectangle(getWidth(), getHeight()));
                for (int number = 0; number < PIECES; number++) {
                    launch(piece.apply(number), motion, number);
                }
            }
        });
    }

    private void launch(Node piece, Motion motion, int number) {
        TranslateTransition move = new TranslateTransition(FLIGHT);
        int burst = number % 3;
        if (motion == Motion.FIREWORKS) {
            double angle = 2 * Math.PI * number / PIECES;
            double reach = getHeight() * decoration.between(18, 30) / 100;
            piece.relocate(getWidth() * (0.18 + 0.32 * burst), getHeight() * (burst == 1 ? 0.18 : 0.36));
            move.setByX(reach * Math.cos(angle));
            move.setByY(reach * Math.sin(angle));
            move.setInterpolator(Interpolator.SPLINE(0.1, 0.8, 0.3, 1));
        } else {
            boolean falls = motion == Motion.FALL;
            piece.relocate(getWidth() * number / PIECES, falls ? -40 : getHeight());
            move.setByX(decoration.between(-60, 60));
            move.setByY((falls ? 1 : -1) * getHeight() * decoration.between(60, 100) / 100);
            move.setInterpolator(falls ? Interpolator.EASE_IN : Interpolator.EASE_OUT);
        }
        RotateTransition spin = new RotateTransition(FLIGHT);
        spin.setByAngle(decoration.between(-300, 300));
        FadeTransition fade = new FadeTransition(FLIGHT);
        fade.setFromValue(1);
        fade.setToValue(0);
        fade.setInterpolator(Interpolator.SPLINE(0.9, 0, 1, 0.6));

        ParallelTransition flight = new ParallelTransition(piece, move, spin, fade);
        flight.setDelay(Duration.millis(motion == Motion.FIREWORKS ? 250 * burst : decoration.below(500)));
        flight.setOnFinished(event -> getChildren().remove(piece));
        piece.setOpacity(0);
        getChildren().add(piece);
        flight.play();
    }
}
