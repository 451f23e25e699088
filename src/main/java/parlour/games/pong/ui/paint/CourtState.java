package parlour.games.pong.ui.paint;

import java.util.List;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.PongEngine;

/**
 * The court at one moment, which no later tick changes.
 *
 * @param blend how far to draw between the last two ticks, from 0 to 1
 */
public record CourtState(Bat one, Bat two, List<Ball> balls, Score score, double blend) {
    public static CourtState of(PongEngine engine, double blend) {
        PongEngine still = engine.copy();
        return new CourtState(still.bat(Seat.ONE), still.bat(Seat.TWO), still.balls(), still.score(), blend);
    }

    Bat bat(Seat seat) {
        return seat.pick(one, two);
    }
}
