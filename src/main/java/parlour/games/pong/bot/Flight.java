package parlour.games.pong.bot;

import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Dim;

/** Where a ball will cross a line if it flies straight on. Like a person's eye, it does not allow for spin to come. */
record Flight(Ball ball, int line) {
    /** Ticks until it gets there, its wait to be served included; negative once it is past. */
    double ticks() {
        return ball.waiting() + flying();
    }

    int arrival(Dim dim) {
        int span = dim.size() - 2 * ball.half(dim);
        int folded = Math.floorMod(unfolded(dim) - ball.half(dim), 2 * span);
        return ball.half(dim) + Math.min(folded, 2 * span - folded);
    }

    boolean meetsAWall(Dim dim) {
        return unfolded(dim) != arrival(dim);
    }

    double slope(Dim dim) {
        return Math.abs((double) ball.speed(dim) / ball.speed(Dim.X));
    }

    private double flying() {
        return (double) (line - ball.at(Dim.X)) / ball.speed(Dim.X);
    }

    private int unfolded(Dim dim) {
        return ball.at(dim) + (int) (ball.speed(dim) * flying());
    }
}
