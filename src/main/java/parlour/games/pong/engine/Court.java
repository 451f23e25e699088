package parlour.games.pong.engine;

import java.util.List;
import java.util.Optional;
import parlour.core.Rng;
import parlour.core.Seat;

/** The physics of one mode. It knows nothing of the score. */
interface Court {
    /** Hears what the physics finds. */
    interface Umpire {
        void saw(PongEvent event);

        void point(Seat scorer, Ball lost);
    }

    void tick(Controls controls, Umpire umpire);

    Bat bat(Seat seat);

    List<Ball> balls();

    /** Empty unless the match has them. */
    default Optional<PowerUps> powerUps() {
        return Optional.empty();
    }

    /** The same court, drawing on the given copy of its generator. */
    Court copy(Rng rng);
}
