package parlour.games.pong.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.pong.engine.Field.UNIT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.Event;
import parlour.core.Frequencies;
import parlour.core.Score;
import parlour.core.Seat;

/** The classic table, row by row. Figures are court units; a bat's top is 20 above its centre. */
class ClassicRulesTest {
    private static final List<Steer> STILL = List.of(Steer.STILL, Steer.STILL);
    private static final Steer UP = new Steer(0, -UNIT);
    private static final Steer DOWN = new Steer(0, UNIT);

    private PongEngine engine = classic(1);

    @Test
    void aTickIsTenMillisecondsOnACourtOf640By430() {
        assertThat(List.of(Field.TICKS_PER_SECOND, Field.WIDTH / UNIT, Field.HEIGHT / UNIT))
                .containsExactly(100, 640, 430);
    }

    @Test
    void batsStartAtTheirLinesWithTheirTopsAt237() {
        assertStartingPlaces();
    }

    @Test
    void bothBatsMoveOneUnitATickAtOnce() {
        tick(List.of(UP, DOWN));
        assertThat(List.of(top(Seat.ONE), top(Seat.TWO))).containsExactly(236, 238);
    }

    @Test
    void batsStayInsideTheCourt() {
        place(320, 250, 0, 0);
        IntStream.range(0, 300).forEach(i -> tick(List.of(UP, DOWN)));
        assertThat(List.of(top(Seat.ONE), top(Seat.TWO))).containsExactly(0, 390);
    }

    @Test
    void theBallIsServedLevelAtTwoUnitsATickTowardARandomSide() {
        Frequencies.assertUniform(
                LongStream.range(0, 4_000).mapToObj(seed -> {
                    engine = classic(seed);
                    tick(STILL);
                    return ballNow();
                }),
                List.of(List.of(318, 250, -2, 0), List.of(322, 250, 2, 0)));
    }

    @ParameterizedTest
    @CsvSource({"4, -1, 3, -1", "3, -1, 2, 1", "426, 1, 427, 1", "427, 1, 428, -1"})
    void aWallReversesTheBallOnlyOnceItIsPast(int y, int vy, int yAfter, int vyAfter) {
        place(300, y, 2, vy);
        tick(STILL);
        assertThat(ballNow()).containsExactly(302, yAfter, 2, vyAfter);
    }

    @ParameterizedTest
    @CsvSource({"26, -2, -2", "25, -2, 2", "24, -2, 2", "615, 2, 2", "616, 2, -2"})
    void theBallTurnsAtABatsLineAndNotBefore(int x, int vx, int vxAfter) {
        place(x, 250, vx, 0);
        tick(STILL);
        assertThat(List.of(ball().at(Dim.X) / UNIT, ball().speed(Dim.X) / UNIT)).containsExactly(x + vx, vxAfter);
    }

    @ParameterizedTest
    @CsvSource({"237, false", "238, true", "276, true", "277, false"})
    void theBatsEndsDoNotCount(int y, boolean hit) {
        place(24, y, -2, 0);
        assertThat(tick(STILL)).singleElement().isInstanceOf(hit ? PongEvent.Hit.class : PongEvent.Point.class);
    }

    @Test
    void batsMoveBeforeTheBallIsChecked() {
        place(24, 237, -2, 0);
        assertThat(tick(List.of(UP, Steer.STILL))).singleElement().isInstanceOf(PongEvent.Hit.class);
    }

    @Test
    void aHitLeavesTheBallLevelHalfTheTimeAndSlopingAQuarterEachWay() {
        Frequencies.assertShares(
                Stream.generate(() -> {
                            place(616, 250, 2, 1);
                            tick(STILL);
                            return ball().speed(Dim.Y) / UNIT;
                        })
                        .limit(8_000),
                Map.of(0, 0.5, 1, 0.25, -1, 0.25));
    }

    @ParameterizedTest
    @CsvSource({"24, -2, 0, 1", "616, 2, 1, 0"})
    void aMissScoresAtOnceAndPutsEverythingBack(int x, int vx, int a, int b) {
        place(x, 100, vx, 1);
        tick(List.of(UP, DOWN));
        assertThat(engine.score()).isEqualTo(new Score(a, b));
        assertStartingPlaces();
    }

    @Test
    void theScoreRunsWithoutEnd() {
        for (int point = 0; point < 200; point++) {
            place(24, 100, -2, 0);
            tick(STILL);
        }
        assertThat(engine.score()).isEqualTo(new Score(0, 200));
        assertThat(engine.outcome()).isEmpty();
    }

    private static PongEngine classic(long seed) {
        return new PongEngine(PongSetup.plain(Mode.CLASSIC, PongSetup.ENDLESS), seed);
    }

    private void assertStartingPlaces() {
        assertThat(List.of(
                        engine.bat(Seat.ONE).at(Dim.X) / UNIT,
                        engine.bat(Seat.TWO).at(Dim.X) / UNIT))
                .containsExactly(20, 620);
        assertThat(List.of(top(Seat.ONE), top(Seat.TWO))).containsExactly(237, 237);
        assertThat(ballNow()).isIn(List.of(320, 250, -2, 0), List.of(320, 250, 2, 0));
    }

    private List<Event> tick(List<Steer> controls) {
        List<Event> events = new ArrayList<>();
        engine.apply(controls, events::add);
        return events;
    }

    private void place(int x, int y, int vx, int vy) {
        ball().place(Dim.X, x * UNIT);
        ball().place(Dim.Y, y * UNIT);
        ball().setSpeed(Dim.X, vx * UNIT);
        ball().setSpeed(Dim.Y, vy * UNIT);
    }

    private Ball ball() {
        return engine.balls().get(0);
    }

    private List<Integer> ballNow() {
        return List.of(
                ball().at(Dim.X) / UNIT,
                ball().at(Dim.Y) / UNIT,
                ball().speed(Dim.X) / UNIT,
                ball().speed(Dim.Y) / UNIT);
    }

    private int top(Seat seat) {
        return engine.bat(seat).at(Dim.Y) / UNIT - 20;
    }
}
