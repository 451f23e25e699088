package parlour.games.pong.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.BadInput;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

/** Bat A starts with its centre at (20, 215), 10 thick and 72 long; the ball's radius is 6. */
class ArcadeRulesTest {
    private static final List<Steer> STILL = List.of(Steer.STILL, Steer.STILL);
    private static final List<Steer> A_DOWN = List.of(new Steer(0, 5_000), Steer.STILL);

    private final List<Event> events = new ArrayList<>();
    private PongEngine engine = start(Mode.ARCADE, 1, false, 11);

    @ParameterizedTest
    @CsvSource({"215, 0, 0", "225, 5, 15", "205, -15, -5", "256, 40, 46", "174, -46, -40"})
    void thePlaceOnTheBatAimsTheBall(int y, double leastDegrees, double mostDegrees) {
        Ball ball = Courts.put(ball(), 33, y, -1, 0);
        run(1, STILL);
        assertThat(Math.toDegrees(Math.atan2(ball.speed(Dim.Y), ball.speed(Dim.X))))
                .isBetween(leastDegrees, mostDegrees);
    }

    @Test
    void aMovingBatCurvesTheBallItsOwnWay() {
        Ball ball = Courts.put(ball(), 33, 220, -1, 0);
        run(1, A_DOWN);
        assertThat(ball.speed(Dim.Y)).isZero();
        run(40, STILL);
        assertThat(ball.speed(Dim.Y)).isGreaterThan(Field.UNIT);
    }

    @Test
    void inTheTunnelItCurvesSidewaysToo() {
        engine = start(Mode.TUNNEL, 1, false, 11);
        Ball ball = Courts.put(ball(), 40, 215, -1, 0);
        ball.place(Dim.Z, Field.BREADTH / 2 - 5_000);
        run(1, List.of(new Steer(-5_000, 0), Steer.STILL));
        assertThat(ball.speed(Dim.Z)).isZero();
        run(40, STILL);
        assertThat(ball.speed(Dim.Z)).isLessThan(-Field.UNIT);
    }

    @Test
    void aRallySpeedsUpToACap() {
        Ball ball = Courts.put(ball(), 320, 215, -1, 0);
        List<Integer> speeds = new ArrayList<>();
        while (speeds.size() < 30) {
            engine.apply(STILL, event -> speeds.add(ball.speed()));
        }
        assertThat(speeds).isSorted().startsWith(4_700, 5_000).endsWith(11_000, 11_000);
        assertThat(List.of(engine.longestRally(), engine.fastestBall())).containsExactly(30, 1_100);
    }

    @Test
    void aBallPinnedToAWallStopsTheBatAndSlidesOut() {
        engine = start(Mode.ARCADE, 1, true, 11);
        engine.bat(Seat.ONE).place(Dim.X, 200_000);
        engine.bat(Seat.ONE).place(Dim.Y, 381_000);
        Ball ball = Courts.put(ball(), 199, 424, -1, 600);
        run(1, A_DOWN);
        assertThat(engine.bat(Seat.ONE).at(Dim.Y)).isEqualTo(382_000);

        run(8, A_DOWN);
        assertThat(ball.at(Dim.X)).isLessThan(180_000);
        assertThat(engine.bat(Seat.ONE).at(Dim.Y)).isEqualTo(394_000);
    }

    @Test
    void aFreeBatDrivenIntoTheBallReturnsItOnceAndHarder() {
        engine = start(Mode.ARCADE, 1, true, 11);
        Ball ball = Courts.put(ball(), 60, 215, -1, 0);
        run(40, List.of(new Steer(2_500, 0), Steer.STILL));
        assertThat(events).singleElement().isInstanceOf(PongEvent.Hit.class);
        assertThat(ball.speed(Dim.X)).isGreaterThan(5_000);
    }

    @Test
    void aServeWaitsAndGoesToWhoeverLostThePoint() {
        score(Seat.TWO);
        assertThat(ball().toward()).isEqualTo(Seat.ONE);
        run(90, STILL);
        assertThat(ball().at(Dim.X)).isEqualTo(Field.WIDTH / 2);
        run(1, STILL);
        assertThat(ball().at(Dim.X)).isLessThan(Field.WIDTH / 2);
    }

    @Test
    void aMatchIsWonByTwo() {
        for (int point = 0; point < 10; point++) {
            assertThat(engine.matchPoint()).isEmpty();
            score(Seat.ONE);
            assertThat(engine.matchPoint().isPresent()).isEqualTo(point == 9);
            score(Seat.TWO);
        }
        score(Seat.TWO);
        assertThat(engine.outcome()).isEmpty();
        assertThat(engine.matchPoint()).contains(Seat.TWO);
        score(Seat.TWO);
        assertThat(engine.outcome()).contains(Outcome.TWO);
    }

    @Test
    void ballsLostTogetherEachCountUntilTheMatchIsWon() {
        engine = start(Mode.ARCADE, 3, false, 2);
        engine.balls().forEach(ball -> Courts.put(ball, -5, 50, -1, 0));
        run(1, STILL);
        assertThat(events).hasSize(2);
        assertThat(engine.score()).isEqualTo(new Score(0, 2));
    }

    @Test
    void theOptionsBelongToArcade() {
        assertThatThrownBy(() -> start(Mode.CLASSIC, 2, false, 11)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> start(Mode.TUNNEL, 1, true, 11)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> start(Mode.ARCADE, 6, false, 11)).isInstanceOf(BadInput.class);
    }

    private static PongEngine start(Mode mode, int balls, boolean freeBats, int firstTo) {
        return new PongEngine(new PongSetup(mode, balls, freeBats, firstTo, mode.tuning(), false, 0, 0), 1);
    }

    private Ball ball() {
        return engine.balls().get(0);
    }

    private void score(Seat scorer) {
        Courts.put(ball(), scorer.pick(645, -5), 50, Field.forward(scorer), 0);
        run(1, STILL);
    }

    private void run(int ticks, List<Steer> controls) {
        Collections.nCopies(ticks, controls).forEach(each -> engine.apply(each, events::add));
    }
}
