package parlour.games.pong.engine;

import java.util.List;
import parlour.core.Detail;
import parlour.core.Event;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.core.Seat;

/** What can happen in a tick. */
public sealed interface PongEvent extends Event {
    Ball ball();

    /** A waiting ball set off. */
    record Serve(Ball ball) implements PongEvent {}

    /** A bat returned a ball. */
    record Hit(Seat by, Ball ball) implements PongEvent {}

    /** A ball collected a power-up. */
    record Collect(Seat by, PowerUp powerUp, Ball ball) implements PongEvent {}

    /** A seat's one-time wall returned a ball. */
    record Save(Seat by, Ball ball) implements PongEvent {}

    /** A ball came off a wall. */
    record Bounce(Ball ball) implements PongEvent {}

    /**
     * A ball was lost, which is one round.
     *
     * @param score the totals with this point
     */
    record Point(int number, Seat scorer, Score score, Ball ball) implements PongEvent, RoundEnded {
        public static final List<Detail> DETAILS = List.of(
                new Detail("scorer", Detail.Kind.SEAT),
                new Detail("hits", Detail.Kind.AMOUNT),
                new Detail("speed", Detail.Kind.AMOUNT));

        @Override
        public Round round() {
            return new Round(
                    number,
                    Outcome.wonBy(scorer),
                    score,
                    List.of(Fact.of(scorer), Fact.of(ball.hits()), Fact.of(ball.topSpeed())));
        }
    }
}
