package parlour.games.pong.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Dim;

/** Remembers how steeply the opponent has sent the last few balls, and so knows a shot that is played again and again. */
final class ShotMemory {
    private static final int KEPT = 8;
    private static final int TIMES_TO_LEARN = 4;
    private static final int TIMES_TO_REMEMBER = 3;

    /** Upward or downward, slopes this close are the same shot. */
    private static final double ALIKE = 0.02;

    /** Anything steeper came off the bat's end, and counts as one shot. */
    private static final double EDGE = 0.6;

    private final Deque<Double> slopes = new ArrayDeque<>();
    private int hitsSeen;
    private boolean repeating;

    /** Call at each tick, since spin soon bends a shot out of its first line. */
    void watch(Ball ball, Seat own) {
        if (ball.hits() != hitsSeen && ball.hits() > 0 && ball.toward() == own) {
            double slope = Math.min(EDGE, Math.abs((double) ball.speed(Dim.Y) / ball.speed(Dim.X)));
            slopes.addFirst(slope);
            if (slopes.size() > KEPT) {
                slopes.removeLast();
            }
            int needed = repeating ? TIMES_TO_REMEMBER : TIMES_TO_LEARN;
            repeating = slopes.stream().anyMatch(shot -> timesPlayed(shot) >= needed);
        }
        hitsSeen = ball.hits();
    }

    /** Whether one shot has lately made up about half of the opponent's play. */
    boolean isRepeating() {
        return repeating;
    }

    private long timesPlayed(double shot) {
        return slopes.stream().filter(slope -> Math.abs(slope - shot) < ALIKE).count();
    }
}
