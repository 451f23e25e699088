package parlour.games.pong.engine;

import java.util.List;
import parlour.core.Seat;

/** The ways to play. */
public enum Mode {
    ARCADE("arcade"),
    TUNNEL("3d"),
    CLASSIC("classic"),
    /** One player, against a wall in the place of bat B. */
    SURVIVAL("survival");

    private final String id;

    Mode(String id) {
        this.id = id;
    }

    /** Its name in commands and stored data. */
    public String id() {
        return id;
    }

    /** Today's numbers, for a new match. */
    public Tuning tuning() {
        return switch (this) {
            case ARCADE -> Tuning.ARCADE;
            case TUNNEL -> Tuning.TUNNEL;
            case CLASSIC -> Tuning.CLASSIC;
            case SURVIVAL -> Tuning.SURVIVAL;
        };
    }

    public List<Seat> seats() {
        return this == SURVIVAL ? List.of(Seat.ONE) : Seat.BOTH;
    }

    public boolean takesHandicaps() {
        return this == ARCADE || this == TUNNEL;
    }

    /** The direction that left and right steer in. */
    public Dim sideways() {
        return this == TUNNEL ? Dim.Z : Dim.X;
    }
}
