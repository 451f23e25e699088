package parlour.ui.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Engine;
import parlour.games.rps.RpsRules;
import parlour.match.Replay;
import parlour.ui.WithServices;

class ReplayViewModelTest extends WithServices {
    private ReplayViewModel<?, ?, ?> watch(String id, double pace) {
        return watch(stored.matches.replay(id).join(), pace);
    }

    private <S, I, E extends Engine<I, E>> ReplayViewModel<S, I, E> watch(Replay<S, I, E> replay, double pace) {
        return new ReplayViewModel<>(replay, pace, navigator.preferences, () -> {});
    }

    private static void run(ReplayViewModel<?, ?, ?> model, double seconds) {
        for (int frame = 0; frame < seconds * 64; frame++) {
            model.elapse(1.0 / 64);
        }
    }

    @Test
    void playsAtEachSpeedStopsAtTheEndAndRecordsNothing() {
        var model = watch(stored.dice("Ana", "Ben", 30, 30, 1), 1);
        long version = stored.history.version();
        model.playOrPause();
        model.changeSpeed(-9);
        run(model, 8);
        assertThat(model.step().get()).isEqualTo(2);
        model.changeSpeed(9);
        run(model, 2);
        assertThat(model.step().get()).isEqualTo(18);

        run(model, 9);
        assertThat(model.playing().get()).isFalse();
        assertThat(model.match().current().over()).isTrue();
        assertThat(model.match().current().engine().score())
                .isEqualTo(stored.rounds().get(0).round().score());
        assertThat(stored.history.version()).isEqualTo(version);
    }

    @Test
    void seekingEitherWayShowsTheScoreAsItWas() {
        var model = watch(stored.dice("Ana", "Ben", 30, 20, 1), 1);
        for (int step : List.of(15, 3, 20, 1)) {
            model.seek(step);
            assertThat(model.match().scoreProperty().get())
                    .isEqualTo(stored.rounds().get(20 - step).round().score());
        }
    }

    @Test
    void stepsAndJumpsGoByRoundsThatTakeSeveralInputs() {
        var model = watch(stored.rps("Ana", 5, 1), 1.4);
        assertThat(model.roundEnds()).containsExactly(2L, 4L, 6L, 8L, 10L);
        model.stepOn();
        model.nextRound();
        assertThat(List.of(model.step().get(), (long) model.roundsPlayed())).containsExactly(4L, 2L);
        model.previousRound();
        assertThat(model.step().get()).isEqualTo(2);
    }

    @Test
    void anEndlessMatchThatWasEndedEndsInItsReplay() {
        String id = stored.rps("Ana", 3, 1);
        try (var match = stored.matches.resume(id).join().as(RpsRules.class)) {
            match.end();
        }
        var model = watch(id, 1.4);
        assertThat(model.match().overProperty().get()).isFalse();
        model.seek(model.length());
        assertThat(model.match().overProperty().get()).isTrue();
    }
}
