package parlour.games.pong.ui.paint;

import java.util.List;
import java.util.Optional;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PowerUps;

/**
 * The court at one moment, which no later tick changes.
 *
 * @param blend how far to draw between the last two ticks, from 0 to 1
 */
public record CourtState(Bat one, Bat two, List<Ball> balls, Optional<PowerUps> powerUps, Score score, double blend) {
    public static CourtState of(PongEngine engine, double blend) {
        PongEngine still = engine.copy();
        return new CourtState(
                still.bat(Seat.ONE), still.bat(Seat.TWO), still.balls(), still.powerUps(), still.score(), blend);
    }

    public CourtState at(double otherBlend) {
        return new CourtState(one, two, balls, powerUps, score, otherBlend);
    }

    Bat bat(Seat seat) {
        return seat.pick(one, two);
    }
}
