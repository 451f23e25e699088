package parlour.games.pong.bot;

import java.util.EnumMap;
import java.util.Map;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;

/**
 * A computer player's view of one approach of one ball. Its error is drawn once, as a person's wrong first impression
 * is, and only partly clears as the ball comes closer.
 */
final class Shot {
    /** The share of the first error that is still there when the ball arrives. */
    private static final double STUBBORN = 0.75;

    private static final int MOST_ADVANCE = 120 * Field.UNIT;

    private final Ball ball;
    private final int hits;
    private final Bat bat;
    private final Skill skill;
    private final Map<Dim, Double> errors = new EnumMap<>(Dim.class);
    private final Map<Dim, Double> aims = new EnumMap<>(Dim.class);
    private final int stand;

    Shot(Ball ball, Seat seat, PongEngine engine, Skill skill, Rng rng) {
        this.ball = ball;
        this.skill = skill;
        hits = ball.hits();
        bat = engine.bat(seat);
        // A free bat steps in to attack a slow ball and stays back for a fast one.
        double ease = Math.min(1, (double) engine.setup().tuning().serveSpeed() / ball.speed());
        stand = Field.line(seat)
                + (engine.setup().freeBats() ? Field.forward(seat) * (int) (rng.below(MOST_ADVANCE) * ease * ease) : 0);
        Flight flight = flight();
        for (Dim dim : Dim.ACROSS) {
            // A bat that has been lengthened or shortened does not change how well it sees.
            int usualHalf = (dim == Dim.Y
                            ? engine.setup().tuning().batHeight()
                            : engine.setup().tuning().batWidth())
                    / 2;
            double trickiness = flight.slope(dim) + (flight.meetsAWall(dim) ? 0.5 : 0);
            errors.put(
                    dim,
                    bell(rng)
                            * (skill.blur() + skill.slopeBlur() * trickiness)
                            / StrictMath.pow(ease, 0.7)
                            * usualHalf);
            // Forewarned, it varies its own shots, or two experts would each learn the other's and never miss.
            double force = skill.equals(Skill.FOREWARNED) ? rng.between(0, 100) / 100.0 : 1;
            aims.put(dim, force * awayFrom(engine.bat(seat.other()), flight, dim));
        }
    }

    boolean isOf(Ball other) {
        return ball.equals(other) && hits == other.hits();
    }

    /** Where it now thinks its bat should be. */
    int target(Dim dim) {
        if (dim == Dim.X) {
            return stand;
        }
        double distance = Math.min(1, (double) Math.abs(stand - ball.at(Dim.X)) / Field.WIDTH);
        double error = errors.getOrDefault(dim, 0.0) * (STUBBORN + (1 - STUBBORN) * distance);
        return flight().arrival(dim) + (int) (error - aims.getOrDefault(dim, 0.0) * bat.half(dim));
    }

    private Flight flight() {
        int face = stand + Field.forward(bat.seat()) * (bat.half(Dim.X) + ball.half(Dim.X));
        return new Flight(ball, face - skill.lag() * ball.speed(Dim.X));
    }

    /** The place on the bat, from -1 to 1, that sends the ball toward the side that the opponent has left open. */
    private double awayFrom(Bat opponent, Flight flight, Dim dim) {
        int open = opponent.at(dim) > dim.size() / 2 ? 0 : dim.size();
        return skill.aim() * Math.max(-1, Math.min(1, 2.0 * (open - flight.arrival(dim)) / dim.size()));
    }

    /** Close to a normal draw, with a standard deviation of 1. */
    private static double bell(Rng rng) {
        double sum = 0;
        for (int i = 0; i < 12; i++) {
            sum += rng.below(1_001) / 1_000.0;
        }
        return sum - 6;
    }
}
