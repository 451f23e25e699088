package parlour.games.pong.ui.paint;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.paint.Color;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PowerUp;

/** The decoration of a match, kept in court units: trails, sparks, the flash of a bat and the shake. It never touches the rules. */
final class Decorations {
    private static final double TRAIL_SECONDS = 0.16;
    private static final double SPARK_SECONDS = 0.45;
    private static final int MOST_SPARKS = 120;

    /** Turns a place in the court into one on the drawing's plane. */
    interface Lens {
        double x(double x, double y, double z);

        double y(double x, double y, double z);

        /** How much larger or smaller things look at this distance along the court. */
        double size(double x);
    }

    private record Mark(double x, double y, double z, double born) {}

    private record Spark(Mark from, double vx, double vy, double vz, Color colour) {}

    private final Rng rng = new Rng(0);
    /** By the ball's place in the court's list. */
    private final Map<Integer, Deque<Mark>> trails = new HashMap<>();

    private final Deque<Spark> sparks = new ArrayDeque<>();
    private final Map<Seat, Double> struck = new EnumMap<>(Seat.class);
    private final Map<Seat, Double> beaten = new EnumMap<>(Seat.class);
    private double now;
    private double shake;

    void clear() {
        trails.clear();
        sparks.clear();
        struck.clear();
        beaten.clear();
        shake = 0;
    }

    void celebrate(PongEvent event) {
        Ball ball = event.ball();
        if (event instanceof PongEvent.Hit hit) {
            struck.put(hit.by(), now);
            shake = Math.max(shake, CourtColours.units(ball.speed()) / 5);
            burst(ball, 12, CourtColours.of(hit.by()), Field.forward(hit.by()));
        } else if (event instanceof PongEvent.Point point) {
            beaten.put(point.scorer().other(), now);
            shake = 7;
            burst(ball, 32, CourtColours.of(point.scorer()), -Field.forward(point.scorer()));
        } else if (event instanceof PongEvent.Collect collect) {
            burst(ball, 20, PickupPainter.colour(collect.powerUp()), 0);
        } else if (event instanceof PongEvent.Save save) {
            shake = 5;
            burst(ball, 28, PickupPainter.colour(PowerUp.WALL), Field.forward(save.by()));
        } else if (event instanceof PongEvent.Bounce) {
            burst(ball, 4, Color.WHITE, 0);
        }
    }

    void animate(double seconds, CourtState court) {
        now += seconds;
        shake = Math.max(0, shake - 30 * seconds);
        sparks.removeIf(spark -> now - spark.from().born() > SPARK_SECONDS);
        if (trails.size() > court.balls().size()) {
            // A spare ball has gone, and the others may have changed places.
            trails.clear();
        }
        for (int i = 0; i < court.balls().size(); i++) {
            Ball ball = court.balls().get(i);
            Deque<Mark> trail = trails.computeIfAbsent(i, absent -> new ArrayDeque<>());
            trail.removeIf(mark -> ball.waiting() > 0 || now - mark.born() > TRAIL_SECONDS);
            if (ball.waiting() == 0 && seconds > 0) {
                trail.addFirst(mark(ball, court.blend()));
            }
        }
    }

    /** From 1 just after the seat's bat hit a ball, down to 0. */
    double flash(Seat seat) {
        return Math.max(0, 1 - (now - struck.getOrDefault(seat, -1.0)) / 0.2);
    }

    /** From 1 just after a ball got past the seat, down to 0. */
    double sting(Seat seat) {
        return Math.max(0, 1 - (now - beaten.getOrDefault(seat, -1.0)) / 0.45);
    }

    Viewport shaken(Viewport view) {
        return new Viewport(view.x(shake * Math.sin(now * 97)), view.y(shake * Math.cos(now * 71)), view.scale());
    }

    /** One tapering shape for the whole trail, which costs far less than a circle for each place. */
    void drawTrail(TrackingPen brush, Ball ball, int index, Lens lens) {
        Deque<Mark> trail = trails.get(index);
        if (trail == null || trail.size() < 2) {
            return;
        }
        Mark[] marks = trail.toArray(Mark[]::new);
        double[] xs = new double[2 * marks.length];
        double[] ys = new double[2 * marks.length];
        for (int i = 0; i < marks.length; i++) {
            Mark mark = marks[i];
            Mark ahead = marks[Math.max(0, i - 1)];
            Mark behind = marks[Math.min(marks.length - 1, i + 1)];
            double dx = lens.x(ahead.x(), ahead.y(), ahead.z()) - lens.x(behind.x(), behind.y(), behind.z());
            double dy = lens.y(ahead.x(), ahead.y(), ahead.z()) - lens.y(behind.x(), behind.y(), behind.z());
            double half = CourtColours.units(ball.half(Dim.Y))
                    * lens.size(mark.x())
                    * (1 - (now - mark.born()) / TRAIL_SECONDS);
            double spread = half / Math.max(1e-6, Math.sqrt(dx * dx + dy * dy));
            double x = lens.x(mark.x(), mark.y(), mark.z());
            double y = lens.y(mark.x(), mark.y(), mark.z());
            xs[i] = x - dy * spread;
            ys[i] = y + dx * spread;
            xs[xs.length - 1 - i] = x + dy * spread;
            ys[ys.length - 1 - i] = y - dx * spread;
        }
        brush.polygon(xs, ys, CourtColours.faded(CourtColours.of(ball), 0.5));
    }

    void drawSparks(TrackingPen brush, Lens lens) {
        for (Spark spark : sparks) {
            double left = 1 - (now - spark.from().born()) / SPARK_SECONDS;
            double gone = 1 - left * left;
            double x = spark.from().x() + spark.vx() * gone;
            double y = spark.from().y() + spark.vy() * gone;
            double z = spark.from().z() + spark.vz() * gone;
            double size = (1 + 2.5 * left) * lens.size(x);
            brush.rect(
                    lens.x(x, y, z) - size / 2,
                    lens.y(x, y, z) - size / 2,
                    size,
                    size,
                    CourtColours.faded(spark.colour(), Math.max(0, left)));
        }
    }

    private void burst(Ball ball, int count, Color colour, int direction) {
        Mark from = mark(ball, 1);
        int reach = 25 + 3 * count;
        for (int i = 0; i < count && sparks.size() < MOST_SPARKS; i++) {
            double along = direction == 0 ? rng.between(-reach, reach) : direction * rng.between(5, reach);
            sparks.add(new Spark(
                    from,
                    along,
                    rng.between(-reach, reach),
                    rng.between(-reach, reach),
                    i % 3 == 0 ? Color.WHITE : colour));
        }
    }

    private Mark mark(Ball ball, double blend) {
        return new Mark(ball.at(Dim.X, blend), ball.at(Dim.Y, blend), ball.at(Dim.Z, blend), now);
    }
}
