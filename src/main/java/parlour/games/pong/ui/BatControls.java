package parlour.games.pong.ui;

import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Seat;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/** A person's actions, turned into steering. Pushing or aiming is in charge, whichever came last. */
final class BatControls implements Agent<Steer> {
    private final Seat seat;
    private final PongEngine engine;
    private final Axis across = new Axis();
    private final Axis down = new Axis();
    private boolean aiming;
    private int aimSideways;
    private int aimDown;

    BatControls(Seat seat, PongEngine engine) {
        this.seat = seat;
        this.engine = engine;
    }

    void act(PongAction action, double amount) {
        // B looks down the tunnel from the other end.
        int right = engine.setup().mode() == Mode.TUNNEL ? Field.forward(seat) : 1;
        switch (action) {
            case UP -> down.push(-1, amount);
            case DOWN -> down.push(1, amount);
            case LEFT -> across.push(-right, amount);
            case RIGHT -> across.push(right, amount);
            case AIM_SIDEWAYS -> aimSideways = (int) Math.round(amount) * Field.UNIT;
            case AIM_DOWN -> aimDown = (int) Math.round(amount) * Field.UNIT;
            case PAUSE, LEAVE -> throw new IllegalArgumentException(action + " does not move a bat");
        }
        aiming = action == PongAction.AIM_SIDEWAYS || action == PongAction.AIM_DOWN || (aiming && amount == 0);
    }

    void letGo() {
        across.releaseAll();
        down.releaseAll();
        aiming = false;
    }

    @Override
    public Optional<Steer> nextInput() {
        if (aiming) {
            return Optional.of(engine.toward(seat, aimSideways, aimDown));
        }
        Steer limit = engine.setup().limit();
        boolean runUp = engine.setup().mode() != Mode.CLASSIC;
        return Optional.of(new Steer(across.take(limit.x(), runUp), down.take(limit.y(), runUp)));
    }
}
