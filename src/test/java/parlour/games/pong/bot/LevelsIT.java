package parlour.games.pong.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Seat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.games.pong.simulation.Series;
import parlour.match.Plans;

/** A quick guard on the balance. The full figures come from {@code PongLevelsBenchmark}. */
class LevelsIT {
    @ParameterizedTest
    @EnumSource(
            value = Mode.class,
            names = {"ARCADE", "TUNNEL", "CLASSIC"})
    void eachLevelBeatsTheOneBelowAndEvenTheBestMisses(Mode mode) {
        List<Level> levels = List.of(Level.values());
        for (int i = 1; i < levels.size(); i++) {
            Series series = Series.play(
                    Plans.pong(
                            Lineup.of(levels.get(i).player(), levels.get(i - 1).player()), mode, 11, 1),
                    20);
            assertThat(series.wins().one()).as("wins of %s", levels.get(i)).isGreaterThanOrEqualTo(15);
        }
        Series best = Series.play(Plans.pong(Lineup.of(Level.EXPERT.player(), Level.EXPERT.player()), mode, 11, 1), 7);
        assertThat(best.medianSeconds()).isLessThan(mode == Mode.CLASSIC ? 30 * 60 : 15 * 60);
    }

    @Test
    void aFollowerWithAQuarterSecondsDelayBeatsEasyAndLosesToHard() {
        assertThat(Scripted.winsAgainst(Level.EASY, 40, Scripted::follower)).isGreaterThan(24);
        assertThat(Scripted.winsAgainst(Level.HARD, 40, Scripted::follower)).isLessThan(8);
    }

    @Test
    void noMotionlessOrRepeatingPlayerTroublesNormal() {
        Scripted.mindless()
                .forEach((name, player) -> assertThat(Scripted.winsAgainst(Level.NORMAL, 20, player))
                        .as(name)
                        .isLessThanOrEqualTo(1));
    }

    @Test
    void theComputerActsOnlyAfterItsReactionTime() {
        PongEngine engine = new PongEngine(PongSetup.plain(Mode.ARCADE, 11), 1);
        Pilot pilot = Pilot.computer(Level.EXPERT, engine.balls().get(0).toward(), engine, 1);
        assertThat(Stream.generate(pilot::steer).limit(15).toList())
                .startsWith(Collections.nCopies(14, Steer.STILL).toArray(Steer[]::new))
                .last()
                .isNotEqualTo(Steer.STILL);
    }

    @Test
    void expertAimsAwayFromItsOpponent() {
        List<Boolean> sentDown = new ArrayList<>();
        for (long seed = 0; seed < 10; seed++) {
            PongEngine engine = new PongEngine(PongSetup.plain(Mode.ARCADE, 11), seed);
            Pilot top = Scripted.parked(Seat.ONE, engine, 40);
            Pilot expert = Pilot.computer(Level.EXPERT, Seat.TWO, engine, seed);
            // Each seed gives one first serve to measure, if it goes the expert's way.
            for (int tick = 0; tick < 400; tick++) {
                engine.apply(List.of(top.steer(), expert.steer()), event -> {
                    if (event instanceof PongEvent.Hit hit && hit.by() == Seat.TWO) {
                        sentDown.add(hit.ball().speed(Dim.Y) > 0);
                    }
                });
            }
        }
        assertThat(sentDown).hasSizeGreaterThan(2).containsOnly(true);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.9, 0, 0.6})
    void noRepeatedShotBeatsExpertInMostMatches(double place) {
        for (RepeatedShot.Reflexes reflexes : RepeatedShot.Reflexes.values()) {
            assertThat(new RepeatedShot(reflexes, place).against(Level.EXPERT, 4))
                    .filteredOn(match -> match.outcome().equals(Optional.of(Outcome.ONE)))
                    .as("wins when it %s", reflexes)
                    .hasSizeLessThanOrEqualTo(2);
        }
    }

    @Test
    void theLevelsKeepTheirOrderWithPowerUpsAndAHandicapTurnsIt() {
        Lineup players = Lineup.of(Level.NORMAL.player(), Level.HARD.player());
        PongSetup arcade = PongSetup.plain(Mode.ARCADE, 11);
        assertThat(Series.play(Plans.pong(players, arcade.withArcadeOptions(1, false, true), 1), 20)
                        .wins()
                        .two())
                .isGreaterThanOrEqualTo(15);
        assertThat(Series.play(Plans.pong(players, arcade.withHandicaps(3, 0), 1), 20)
                        .wins()
                        .one())
                .isGreaterThanOrEqualTo(15);
    }
}
