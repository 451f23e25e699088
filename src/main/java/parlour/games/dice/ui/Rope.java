package parlour.games.dice.ui;

import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import parlour.core.Seat;
import parlour.games.dice.chance.Odds;
import parlour.ui.controls.Nodes;

/** The odds as a rope: each player holds the share that is their chance to win, and the draw lies between them. */
public final class Rope extends Region {
    /** Of the height, which the knot fills. */
    private static final double THICKNESS = 0.6;

    private static final double KNOT = 6;

    private final Region one = part("strand");
    private final Region draw = part("slack");
    private final Region two = part("strand");
    private final Region middle = part("middle");
    private final Region knot = part("knot");
    private final DoubleProperty shareOfOne = new SimpleDoubleProperty(0.5);
    private final DoubleProperty shareOfTwo = new SimpleDoubleProperty(0.5);
    private final Timeline pull = new Timeline();

    public Rope() {
        getStyleClass().add("rope");
        Nodes.tint(one, Seat.ONE);
        Nodes.tint(two, Seat.TWO);
        getChildren().addAll(middle, draw, one, two, knot);
        // Placed at once, so that a pull never lays the whole screen out again.
        shareOfOne.subscribe(this::layoutChildren);
        shareOfTwo.subscribe(this::layoutChildren);
    }

    void show(Odds odds) {
        pull.stop();
        shareOfOne.set(odds.one());
        shareOfTwo.set(odds.two());
    }

    void pullTo(Odds odds, double speed) {
        pull.stop();
        pull.getKeyFrames()
                .setAll(new KeyFrame(
                        Duration.millis(450 / speed),
                        new KeyValue(shareOfOne, odds.one(), Interpolator.EASE_BOTH),
                        new KeyValue(shareOfTwo, odds.two(), Interpolator.EASE_BOTH)));
        pull.playFromStart();
    }

    void stop() {
        pull.stop();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double top = snapPositionY(getHeight() * (1 - THICKNESS) / 2);
        double thickness = getHeight() - 2 * top;
        double left = snapPositionX(width * shareOfOne.get());
        double right = snapPositionX(width * (1 - shareOfTwo.get()));
        draw.resizeRelocate(0, top, width, thickness);
        one.resizeRelocate(0, top, left, thickness);
        two.resizeRelocate(right, top, width - right, thickness);
        middle.resizeRelocate(snapPositionX(width / 2 - 1), 0, 2, getHeight());
        double centre = Math.max(KNOT / 2, Math.min(width - KNOT / 2, (left + right) / 2));
        knot.resizeRelocate(snapPositionX(centre - KNOT / 2), 0, KNOT, getHeight());
    }

    private static Region part(String style) {
        Region part = new Region();
        part.getStyleClass().add(style);
        part.setManaged(false);
        return part;
    }
}
