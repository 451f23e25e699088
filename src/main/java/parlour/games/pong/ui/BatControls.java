package parlour.games.pong.ui;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Agent;
import parlour.core.Seat;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/** A person's keys and mouse, turned into steering. Whichever was used last is in charge. */
final class BatControls implements Agent<Steer> {
    private record Place(int sideways, int y) {}

    private final Seat seat;
    private final PongEngine engine;
    private final Axis across = new Axis();
    private final Axis down = new Axis();
    private @Nullable Place pointed;

    BatControls(Seat seat, PongEngine engine) {
        this.seat = seat;
        this.engine = engine;
    }

    void press(KeySetting action) {
        pointed = null;
        if (action.dy != 0) {
            down.press(action, action.dy);
        } else {
            // B looks down the tunnel from the other end.
            across.press(action, engine.setup().mode() == Mode.TUNNEL ? action.dx * Field.forward(seat) : action.dx);
        }
    }

    void release(KeySetting action) {
        across.release(action);
        down.release(action);
    }

    /** The mouse is over this place, in court units. */
    void point(double sideways, double y) {
        pointed = new Place((int) Math.round(sideways) * Field.UNIT, (int) Math.round(y) * Field.UNIT);
    }

    void letGo() {
        across.releaseAll();
        down.releaseAll();
        pointed = null;
    }

    @Override
    public Optional<Steer> nextInput() {
        return Optional.of(steer());
    }

    Steer steer() {
        if (pointed != null) {
            return engine.toward(seat, pointed.sideways(), pointed.y());
        }
        Steer limit = engine.setup().limit();
        boolean runUp = engine.setup().mode() != Mode.CLASSIC;
        return new Steer(across.take(limit.x(), runUp), down.take(limit.y(), runUp));
    }
}
