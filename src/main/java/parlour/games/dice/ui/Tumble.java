package parlour.games.dice.ui;

import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Node;
import javafx.util.Duration;
import parlour.core.Rng;
import parlour.core.Seat;

/** The die thrown in from the roller's side: it spins, bounces twice and comes to rest. */
final class Tumble extends Transition {
    private static final int FACES_SHOWN = 7;

    private final Die die;
    private final Node shadow;
    private final double vigour;
    private final Rng decoration;
    private double side = -1;
    private boolean inPlace;
    private int flips;
    private int face = 1;

    /** {@code vigour} is 1 for a full throw, and less for a second die, so that the two move differently. */
    Tumble(Die die, Node shadow, double vigour) {
        this.die = die;
        this.vigour = vigour;
        decoration = new Rng(Double.doubleToLongBits(vigour));
        this.shadow = shadow;
        setCycleDuration(Duration.millis(600));
        setInterpolator(Interpolator.LINEAR);
    }

    /** With motion reduced, it only shows faces in turn, without moving. */
    void throwFrom(Seat roller, boolean reducedMotion) {
        inPlace = reducedMotion;
        side = roller.pick(-1, 1);
        flips = -1;
        playFromStart();
    }

    void restOn(int result) {
        stop();
        place(0);
        die.show(result);
    }

    @Override
    protected void interpolate(double time) {
        double left = 1 - time;
        place(inPlace ? 0 : left);
        int due = (int) ((1 - left * left) * FACES_SHOWN);
        if (due != flips) {
            flips = due;
            face = (face + decoration.below(5)) % 6 + 1;
            die.show(face);
        }
    }

    private void place(double left) {
        double height = Math.abs(Math.sin(left * 2.5 * Math.PI)) * left;
        die.setTranslateX(side * 110 * vigour * left * left);
        die.setTranslateY(-34 * vigour * height);
        die.setRotate(side * 450 / vigour * left * left);
        shadow.setTranslateX(die.getTranslateX());
        shadow.setScaleX(1 - 0.4 * height);
    }
}
