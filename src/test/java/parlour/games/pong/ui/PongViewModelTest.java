package parlour.games.pong.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Seat;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;
import parlour.match.Match;
import parlour.match.Tape;
import parlour.ui.Trail;

class PongViewModelTest {
    private static final long SECOND = 1_000_000_000L;
    private static final long TICK = SECOND / 100;

    private final Tape tape = new Tape();
    private final Trail trail = new Trail();
    private final Match<PongSetup, Controls, PongEngine> match =
            tape.start(new PongGame(), new PongSetup(Tape.ANA_AND_BEN), 3);
    private final PongViewModel model = new PongViewModel(trail.table(match));
    private long now;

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
    void playIsSavedEverySecond() {
        countDown();
        run(130);
        assertThat(tape.standing().steps()).isEqualTo(100);
    }

    @Test
    void theFirstQPausesAndTheSecondLeaves() {
        model.quit();
        assertThat(model.phaseProperty().get()).isEqualTo(PongViewModel.Phase.PAUSED);
        assertThat(trail.places).isEmpty();
        model.quit();
        assertThat(trail.places).containsExactly("home");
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
                .map(seat -> match.engine().bat(seat).y() / Field.UNIT - 20)
                .toList();
    }
}
