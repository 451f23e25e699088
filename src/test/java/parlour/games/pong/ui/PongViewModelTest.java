package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.Settings;
import parlour.ui.FakeNavigator;
import parlour.words.Words;

class PongViewModelTest {
    private static final long SECOND = 1_000_000_000L;
    private static final long TICK = SECOND / 100;

    private final Tape tape = new Tape();
    private final FakeNavigator trail = new FakeNavigator();
    private Match<PongSetup, Steer, PongEngine> match;
    private PongViewModel model;
    private long now;

    @BeforeEach
    void startClassic() {
        start(Tape.ANA_AND_BEN, Mode.CLASSIC);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void tenSecondsAreAThousandTicksAtAnyFrameRate(int framesPerSecond) {
        countDown();
        for (int frame = 1; frame <= 10 * framesPerSecond; frame++) {
            model.frame(now + frame * SECOND / framesPerSecond);
        }
        assertThat(match.standing().steps()).isEqualTo(1_000);
    }

    @Test
    void aPointIsSpoken() {
        assertThat(model.spoken().getValue()).isEqualTo("The court. Ana 0, Ben 0.");
        countDown();
        model.press("A");
        model.press("J");
        while (match.standing().rounds() == 0) {
            run(1);
        }
        assertThat(model.spoken().getValue()).isIn("Point to Ana. Ana 1, Ben 0.", "Point to Ben. Ana 0, Ben 1.");
    }

    @Test
    void aStallDoesNotFastForward() {
        countDown();
        model.frame(now + 3_600 * SECOND);
        assertThat(match.standing().steps()).isLessThanOrEqualTo(7);
    }

    @Test
    void theClassicKeysMoveBothBatsAtOnce() {
        countDown();
        hold(10, "A", "M");
        assertThat(tops()).containsExactly(227, 247);
        hold(4, "Z", "J");
        assertThat(tops()).containsExactly(231, 243);
    }

    @Test
    void ofOppositeKeysTheLaterWinsWhateverRepeats() {
        countDown();
        model.press("A");
        model.press("Z");
        model.press("A");
        run(5);
        assertThat(tops()).startsWith(242);
        model.release("Z");
        run(2);
        assertThat(tops()).startsWith(240);
    }

    @Test
    void aTapBetweenFramesStillCounts() {
        countDown();
        hold(0, "A");
        run(5);
        assertThat(tops()).startsWith(236);
    }

    @Test
    void pausingSavesReleasesTheKeysAndResumesAfterACountdown() {
        countDown();
        model.press("A");
        run(10);
        model.pause();
        assertThat(tape.standing().steps()).isEqualTo(10);
        run(50);

        model.resume();
        assertThat(model.countProperty().get()).isEqualTo(3);
        countDown();
        assertThat(match.standing().steps()).isEqualTo(10);
        run(10);
        assertThat(tops()).startsWith(227);
    }

    @Test
    void playIsSavedTwiceASecond() {
        countDown();
        run(170);
        assertThat(tape.standing().steps()).isEqualTo(150);
    }

    @Test
    void theFirstQPausesAndTheSecondLeaves() {
        model.press("Q");
        assertThat(model.phaseProperty().get()).isEqualTo(PongViewModel.Phase.PAUSED);
        assertThat(trail.places).isEmpty();
        model.press("Q");
        assertThat(trail.places).containsExactly("home");
    }

    @Test
    void arcadeCountsDownToItsFirstServeWithTheBatsAlreadyFree() {
        start(Tape.ANA_AND_BEN, Mode.ARCADE);
        List<Integer> counts = new ArrayList<>();
        model.countProperty().addListener((source, before, count) -> counts.add(count.intValue()));
        hold(200, "A");
        assertThat(counts).containsExactly(3, 2, 1, 0);
        assertThat(match.engine().bat(Seat.ONE).at(Dim.Y)).isEqualTo(36 * Field.UNIT);
    }

    @Test
    void aLonePlayerSteersByArrowsOrMouseWithinTheSameLimit() {
        start(Lineup.of(Level.EASY.player(), Player.person("Ana")), Mode.ARCADE);
        run(1);
        Bat bat = match.engine().bat(Seat.TWO);
        model.point(0, 100);
        run(1);
        assertThat(bat.at(Dim.Y)).isEqualTo(210 * Field.UNIT);
        run(40);
        assertThat(bat.at(Dim.Y)).isEqualTo(100 * Field.UNIT);

        hold(10, "Down");
        assertThat(bat.speed(Dim.Y)).isEqualTo(5 * Field.UNIT);
        run(5);
        assertThat(bat.speed(Dim.Y)).isZero();
    }

    @Test
    void twoPeopleGetNeitherArrowsNorMouse() {
        countDown();
        model.point(0, 50);
        hold(10, "Up");
        assertThat(tops()).containsExactly(237, 237);
    }

    @Test
    void inTheTunnelRightIsEachPlayersOwnRight() {
        start(Tape.ANA_AND_BEN, Mode.TUNNEL);
        hold(10, "C", "L");
        assertThat(match.engine().bat(Seat.ONE).speed(Dim.Z)).isPositive();
        assertThat(match.engine().bat(Seat.TWO).speed(Dim.Z)).isNegative();
    }

    private void start(Lineup players, Mode mode) {
        match = tape.start(Plans.pong(players, mode, PongSetup.ENDLESS, 3));
        model = new PongViewModel(
                trail.table(match),
                new KeysViewModel(new Settings(Map.of(), (key, value) -> {}), Words.of(PongRules.ID)));
    }

    private void countDown() {
        while (model.phaseProperty().get() == PongViewModel.Phase.COUNTDOWN) {
            run(1);
        }
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            now += TICK;
            model.frame(now);
        }
    }

    private void hold(int ticks, String... keys) {
        List.of(keys).forEach(model::press);
        run(ticks);
        List.of(keys).forEach(model::release);
    }

    private List<Integer> tops() {
        return Stream.of(Seat.values())
                .map(seat -> match.engine().bat(seat).at(Dim.Y) / Field.UNIT - 20)
                .toList();
    }
}
