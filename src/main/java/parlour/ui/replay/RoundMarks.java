package parlour.ui.replay;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** A tick under the seek bar where each round ends. Rounds too close to tell apart share one. */
public final class RoundMarks extends Region {
    private static final double CLOSEST = 6;

    private final Path ticks = new Path();
    private List<Long> ends = List.of();
    private long length = 1;

    public RoundMarks() {
        getStyleClass().add("round-marks");
        ticks.getStyleClass().add("ticks");
        ticks.setManaged(false);
        getChildren().add(ticks);
        widthProperty().subscribe(this::draw);
    }

    void show(List<Long> roundEnds, long steps) {
        ends = roundEnds;
        length = Math.max(1, steps);
        draw();
    }

    private void draw() {
        double left = getInsets().getLeft();
        double span = getWidth() - left - getInsets().getRight();
        List<PathElement> lines = new ArrayList<>();
        double last = -CLOSEST;
        for (long end : ends) {
            double x = Math.round(left + span * end / length);
            if (x - last >= CLOSEST) {
                lines.addAll(List.of(new MoveTo(x, 0), new LineTo(x, 5)));
                last = x;
            }
        }
        ticks.getElements().setAll(lines);
    }
}
