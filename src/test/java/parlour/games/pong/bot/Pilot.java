package parlour.games.pong.bot;

import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Seat;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/** An agent that always has a steer ready. */
public interface Pilot extends Agent<Steer> {
    static Pilot computer(Level level, Seat seat, PongEngine engine, long seed) {
        ComputerPlayer pilot = new ComputerPlayer(level, seat, engine, seed);
        return () -> pilot.nextInput().orElseThrow();
    }

    Steer steer();

    @Override
    default Optional<Steer> nextInput() {
        return Optional.of(steer());
    }
}
