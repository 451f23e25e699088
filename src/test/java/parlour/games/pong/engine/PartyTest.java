package parlour.games.pong.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.app.Run;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.bot.Scripted;

/** Power-ups, handicaps and Survival. */
class PartyTest {
    private static final PongSetup ARCADE = PongSetup.plain(Mode.ARCADE, PongSetup.ENDLESS);

    @ParameterizedTest
    @EnumSource(PowerUp.class)
    void eachPowerUpDoesWhatItSays(PowerUp wanted) {
        PongEngine engine = new PongEngine(ARCADE.withArcadeOptions(1, false, true), 1);
        List<Pilot> pilots = Seat.BOTH.stream()
                .map(seat -> Pilot.computer(Level.HARD, seat, engine, 1))
                .toList();
        List<PongEvent.Collect> collected = new ArrayList<>();
        PongEngine before = engine.copy();
        while (collected.isEmpty()) {
            before = engine.copy();
            boolean undisturbed = engine.balls().size() == 1
                    && Seat.BOTH.stream()
                            .allMatch(seat -> engine.powerUps().orElseThrow().batShare(seat) == Ball.WHOLE);
            engine.apply(pilots.stream().map(Pilot::steer).toList(), event -> {
                if (undisturbed && event instanceof PongEvent.Collect collect && collect.powerUp() == wanted) {
                    collected.add(collect);
                }
            });
        }
        Seat by = collected.get(0).by();
        Ball ball = collected.get(0).ball();
        Ball was = before.balls().get(0);
        assertThat(by).isEqualTo(ball.toward().other());
        IntStream.range(0, 10).forEach(tick -> engine.apply(List.of(Steer.STILL, Steer.STILL), event -> {}));

        int usual = ARCADE.tuning().batHeight() / 2;
        switch (wanted) {
            case LONG_BAT -> assertThat(engine.bat(by).half(Dim.Y)).isGreaterThan(usual);
            case SHORT_BAT -> assertThat(engine.bat(by.other()).half(Dim.Y)).isLessThan(usual);
            case SPLIT ->
                assertThat(engine.balls())
                        .map(each -> each.at(Dim.Y))
                        .hasSize(2)
                        .doesNotHaveDuplicates();
            case CURVE ->
                assertThat(Math.abs(ball.speed(Dim.Y) - was.speed(Dim.Y))).isGreaterThan(Field.UNIT);
            case FAST -> assertThat(ball.speed()).isGreaterThan(was.speed() * 14 / 10);
            case WALL -> assertThat(nextBallPast(by, engine)).isInstanceOf(PongEvent.Save.class);
        }
    }

    @Test
    void aHandicapLengthensOneBatAndSlowsTheBallTowardIt() {
        for (long seed = 0; seed < 6; seed++) {
            PongEngine engine = new PongEngine(ARCADE.withHandicaps(2, 0), seed);
            Ball serve = engine.balls().get(0);
            assertThat(List.of(
                            engine.bat(Seat.ONE).half(Dim.Y),
                            engine.bat(Seat.TWO).half(Dim.Y)))
                    .containsExactly(61_200, 36_000);
            assertThat(serve.speed()).isCloseTo(serve.toward().pick(3_256, 4_400), Offset.offset(10));
        }
    }

    @Test
    void survivalCountsReturnsAndEndsWithTheThirdLife() {
        PongEngine engine = new PongEngine(PongSetup.plain(Mode.SURVIVAL, 5), 1);
        Pilot pilot = Pilot.computer(Level.EXPERT, Seat.ONE, engine, 1);
        List<Round> lives = new ArrayList<>();
        while (engine.outcome().isEmpty()) {
            engine.apply(List.of(pilot.steer()), event -> {
                if (event instanceof PongEvent.Point point) {
                    lives.add(point.round());
                }
            });
        }
        assertThat(lives).map(Round::number).containsExactly(1, 2, 3);
        assertThat(engine.score().one())
                .isEqualTo(lives.stream()
                        .mapToLong(life -> (Long) life.facts().get(1).plain())
                        .sum());
        assertThat(engine.fastestBall()).isGreaterThan(1_000);
        assertThat(engine.outcome()).contains(Outcome.ONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pong simulate --a easy --b easy --mode 3d --power-ups          | option of Arcade alone
            pong simulate --a easy --b easy --mode classic --handicap-a 1  | options of Arcade and 3D alone
            pong simulate --a easy --b easy --handicap-b 4                 | from 0 to 3
            pong simulate --a easy --b easy --mode survival                | Survival is for one person
            open pong --mode survival --b hard                             | Survival is for one person
            """)
    void aBadOptionIsNamed(String line, String complaint, @TempDir Path home) {
        Run run = Run.of(home, "", line.split(" "));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(complaint);
    }

    /** With that seat's bat at the top, and the other playing on. */
    private static Event nextBallPast(Seat seat, PongEngine engine) {
        Pilot parked = Scripted.parked(seat, engine, 0);
        Pilot other = Pilot.computer(Level.EXPERT, seat.other(), engine, 1);
        List<Event> past = new ArrayList<>();
        while (past.isEmpty()) {
            engine.apply(
                    seat.pick(List.of(parked, other), List.of(other, parked)).stream()
                            .map(Pilot::steer)
                            .toList(),
                    event -> {
                        if ((event instanceof PongEvent.Save save && save.by() == seat)
                                || (event instanceof PongEvent.Point point && point.scorer() != seat)) {
                            past.add(event);
                        }
                    });
        }
        return past.get(0);
    }
}
