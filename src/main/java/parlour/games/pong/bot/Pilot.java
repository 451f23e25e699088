package parlour.games.pong.bot;

import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/** Whoever steers one bat. It is asked once for every tick. */
public interface Pilot {
    /** A computer player. Each seat draws its mistakes from a stream of its own. */
    static Pilot computer(Level level, Seat seat, PongEngine engine, long seed) {
        return new ComputerPilot(
                Skill.of(level, engine.setup().mode()), seat, engine, Rng.stream(seed, "pong computer " + seat));
    }

    Steer steer();
}
