package parlour.games.pong.engine;

import parlour.core.Seat;

/** How both bats are steered in one tick. */
record Controls(Steer a, Steer b) {

    Steer of(Seat seat) {
        return seat.pick(a, b);
    }
}
