package parlour.games.dice.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Shape;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Nodes;

/** Draws the lead above the level line for Player 1 and below it for Player 2, and can mark one roll. */
public final class LeadPlot extends Region {
    private static final double MARGIN = 8;
    private static final int ROUNDS_FOR_A_THIN_LINE = 200;

    private final List<Polygon> areas = List.of(shape(new Polygon(), "area"), shape(new Polygon(), "area"));
    private final List<Path> lines = List.of(shape(new Path(), "trace"), shape(new Path(), "trace"));
    private final Line level = shape(new Line(), "level");
    private final Circle now = shape(new Circle(3.5), "now");
    private final Line guide = shape(new Line(), "guide");
    private final Line swing = shape(new Line(), "swing");
    private final Circle ring = shape(new Circle(6), "swing-ring");
    private @Nullable LeadTrace trace;
    private int marked;

    public LeadPlot() {
        getStyleClass().add("lead-plot");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        for (Seat seat : Seat.values()) {
            Nodes.tint(areas.get(seat.number() - 1), seat);
            Nodes.tint(lines.get(seat.number() - 1), seat);
        }
        getChildren().addAll(areas);
        getChildren().addAll(level, guide);
        getChildren().addAll(lines);
        getChildren().addAll(now, swing, ring);
        widthProperty().subscribe(this::draw);
        heightProperty().subscribe(this::draw);
    }

    void show(LeadTrace shown) {
        trace = shown;
        Nodes.mark(this, "dense", shown.span() >= ROUNDS_FOR_A_THIN_LINE);
        draw();
    }

    /** Marks a round, or none for 0. */
    void mark(int round) {
        marked = round;
        draw();
    }

    private void draw() {
        LeadTrace shown = trace;
        if (shown == null || getWidth() <= 0) {
            return;
        }
        List<LeadTrace.Point> points = shown.points((int) (getWidth() / 2));
        for (Seat seat : Seat.values()) {
            drawSide(shown, points, seat);
        }
        Position position = shown.position();
        place(level, MARGIN, y(shown, 0), getWidth() - MARGIN, y(shown, 0));
        now.setCenterX(x(shown, position.rolls().size()));
        now.setCenterY(y(shown, position.lead()));
        Nodes.tint(now, position.lead() == 0 ? null : position.lead() > 0 ? Seat.ONE : Seat.TWO);
        List.of(guide, swing, ring).forEach(part -> part.setVisible(marked > 0));
        if (marked > 0) {
            double x = x(shown, marked);
            double y = y(shown, position.leadAfter(marked));
            place(guide, x, 2, x, getHeight() - 2);
            place(swing, x(shown, marked - 1), y(shown, position.leadAfter(marked - 1)), x, y);
            ring.setCenterX(x);
            ring.setCenterY(y);
        }
    }

    private void drawSide(LeadTrace shown, List<LeadTrace.Point> points, Seat seat) {
        List<Double> area = new ArrayList<>();
        List<PathElement> line = new ArrayList<>();
        int before = 0;
        for (LeadTrace.Point point : points) {
            int lead = seat == Seat.ONE ? Math.max(0, point.lead()) : Math.min(0, point.lead());
            double x = x(shown, point.round());
            double y = y(shown, lead);
            Collections.addAll(area, x, y);
            line.add(lead == 0 && before == 0 ? new MoveTo(x, y) : new LineTo(x, y));
            before = lead;
        }
        Collections.addAll(area, x(shown, shown.position().rolls().size()), y(shown, 0));
        areas.get(seat.number() - 1).getPoints().setAll(area);
        lines.get(seat.number() - 1).getElements().setAll(line);
    }

    private double x(LeadTrace shown, double round) {
        return MARGIN + (getWidth() - 2 * MARGIN) * round / shown.span();
    }

    private double y(LeadTrace shown, int lead) {
        return getHeight() / 2 - (getHeight() / 2 - MARGIN) * lead / shown.reach();
    }

    private static void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(fromX);
        line.setStartY(fromY);
        line.setEndX(toX);
        line.setEndY(toY);
    }

    private static <S extends Shape> S shape(S shape, String style) {
        shape.getStyleClass().add(style);
        shape.setManaged(false);
        return shape;
    }
}
