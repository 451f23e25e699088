package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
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
import parlour.games.pong.ui.paint.CourtState;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.ui.FakeNavigator;
import parlour.ui.Keys;
import parlour.ui.Settings;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

class PongViewModelTest {
    private static final long SECOND = 1_000_000_000L;
    private static final long TICK = SECOND / 100;

    private final Tape tape = new Tape();
    private final FakeNavigator navigator = new FakeNavigator();
    private Match<PongSetup, Steer, PongEngine> match;
    private PongViewModel model;
    private final Map<String, KeyBinding> held = new HashMap<>();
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
            model.nextFrame(now + frame * SECOND / framesPerSecond);
        }
        assertThat(match.standing().steps()).isEqualTo(1_000);
    }

    @Test
    void aPointIsSpoken() {
        assertThat(model.scoreboard().spoken().getValue()).isEqualTo("The court. Ana 0, Ben 0.");
        countDown();
        press("A");
        press("J");
        while (match.standing().rounds() == 0) {
            run(1);
        }
        assertThat(model.scoreboard().spoken().getValue())
                .isIn("Point to Ana. Ana 1, Ben 0.", "Point to Ben. Ana 0, Ben 1.");
    }

    @Test
    void aStallDoesNotFastForward() {
        countDown();
        model.nextFrame(now + 3_600 * SECOND);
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
    void ofOppositeKeysTheLaterWins() {
        countDown();
        press("A");
        press("Z");
        run(5);
        assertThat(tops()).startsWith(242);
        release("Z");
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
        press("A");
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
        press("Q");
        assertThat(model.phaseProperty().get()).isEqualTo(PongViewModel.Phase.PAUSED);
        assertThat(navigator.places).isEmpty();
        press("Q");
        assertThat(navigator.places).containsExactly("home");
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
        model.act(model.mouseSeat().orElseThrow(), PongAction.AIM_DOWN, 100);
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
    void halfAPushMovesABatAtHalfSpeed() {
        start(Tape.ANA_AND_BEN, Mode.ARCADE);
        model.act(Seat.ONE, PongAction.DOWN, 1);
        model.act(Seat.TWO, PongAction.DOWN, 0.5);
        run(10);
        assertThat(2 * match.engine().bat(Seat.TWO).speed(Dim.Y))
                .isPositive()
                .isEqualTo(match.engine().bat(Seat.ONE).speed(Dim.Y));
    }

    @Test
    void aFrameThatHasBeenGivenOutNeverChanges() {
        countDown();
        CourtState before = model.frameProperty().get().court();
        int y = before.one().at(Dim.Y);
        hold(10, "A");
        assertThat(before.one().at(Dim.Y))
                .isEqualTo(y)
                .isGreaterThan(model.frameProperty().get().court().one().at(Dim.Y));
    }

    @Test
    void ofTwoPeopleTheSecondGetsTheArrowsAndNeitherTheMouse() {
        countDown();
        assertThat(model.mouseSeat()).isEmpty();
        hold(10, "Up");
        assertThat(tops()).containsExactly(237, 227);
    }

    @Test
    void inTheTunnelRightIsEachPlayersOwnRight() {
        start(Tape.ANA_AND_BEN, Mode.TUNNEL);
        hold(10, "D", "Right");
        assertThat(match.engine().bat(Seat.ONE).speed(Dim.Z)).isPositive();
        assertThat(match.engine().bat(Seat.TWO).speed(Dim.Z)).isNegative();
    }

    @Test
    void theWinningPointIsShownAgainBeforeTheEndingUnlessItIsSkipped() {
        start(Tape.ANA_AND_BEN, Mode.ARCADE, 2);
        assertThat(model.scoreboard().target().getValue()).isEqualTo("First to 2");
        press("A");
        press("J");
        while (!match.over()) {
            run(1);
        }
        assertThat(model.phaseProperty().get()).isEqualTo(PongViewModel.Phase.REPLAYING);
        press("Z");
        run(60);
        assertThat(model.match().overProperty().get())
                .as("a key that was already on its way skips nothing")
                .isFalse();
        assertThat(model.frameProperty().get().court().score())
                .isNotEqualTo(match.engine().score());

        press("Z");
        assertThat(model.match().overProperty().get()).isTrue();
    }

    @Test
    void theSecondPersonAlsoHasTheArrowsAndAClickPauses() {
        countDown();
        hold(10, "Up");
        assertThat(tops()).containsExactly(237, 227);
        model.click();
        assertThat(model.phaseProperty().get()).isEqualTo(PongViewModel.Phase.PAUSED);
    }

    private void start(Lineup players, Mode mode) {
        start(players, mode, PongSetup.ENDLESS);
    }

    private void start(Lineup players, Mode mode, int firstTo) {
        match = tape.start(Plans.pong(players, mode, firstTo, 3));
        model = new PongViewModel(
                navigator.match(match),
                new KeysViewModel(new Settings(Map.of(), (key, value) -> {}), Words.of(PongRules.ID)));
    }

    private void press(String key) {
        Keys.press(model.keys(), key).ifPresent(row -> held.put(key, row));
    }

    private void release(String key) {
        held.remove(key).send(0);
    }

    private void countDown() {
        while (model.phaseProperty().get() == PongViewModel.Phase.COUNTDOWN) {
            run(1);
        }
    }

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            now += TICK;
            model.nextFrame(now);
        }
    }

    private void hold(int ticks, String... keys) {
        List.of(keys).forEach(this::press);
        run(ticks);
        List.of(keys).forEach(this::release);
    }

    private List<Integer> tops() {
        return Stream.of(Seat.values())
                .map(seat -> match.engine().bat(seat).at(Dim.Y) / Field.UNIT - 20)
                .toList();
    }
}
