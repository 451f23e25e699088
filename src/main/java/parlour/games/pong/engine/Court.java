package parlour.games.pong.engine;

import java.util.List;
import parlour.core.Checksum;
import parlour.core.Seat;

/** The physics of one mode. It knows nothing of the score. */
interface Court {
    /** Hears what the physics finds. */
    interface Umpire {
        void saw(PongEvent event);

        void point(Seat scorer, Ball lost);
    }

    boolean allows(Steer steer);

    void tick(Controls controls, Umpire umpire);

    Bat bat(Seat seat);

    List<Ball> balls();

    void addTo(Checksum sum);
}
