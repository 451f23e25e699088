package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TuneIT {
    @ParameterizedTest
    @EnumSource
    void everyPartFitsTheTuneAndEveryBarTheBeat(Tune tune) {
        Arrangement arrangement = tune.arrangement();
        assertThat(arrangement.bars()).isGreaterThanOrEqualTo(16);
        for (Part part : arrangement.parts()) {
            assertThat(arrangement.bars() % part.bars().size()).isZero();
            assertThat(part.bars())
                    .allSatisfy(bar ->
                            assertThat(Notation.steps(bar).size()).as(bar).isIn(1, 2, 4, 8, 16));
        }
    }

    @ParameterizedTest
    @EnumSource
    void staysUnderTheEffectsAndLoopsInTimeWithNoGapOrClick(Tune tune) {
        int bar = tune.arrangement().barFrames();
        int seam = bar * tune.arrangement().bars();
        Mixer mixer = new Mixer();
        mixer.music(tune);
        Samples samples = Samples.take(mixer, (seam + 3 * bar) / Block.FRAMES + 1);
        double[] left = samples.left();
        int moment = Block.frames(5);

        assertThat(samples.peak()).isBetween(0.1, 0.35);
        assertThat(Samples.peak(Arrays.copyOfRange(left, seam - moment, seam))).isGreaterThan(0.01);
        assertThat(Samples.peak(Arrays.copyOfRange(left, seam, seam + moment))).isGreaterThan(0.01);
        assertThat(samples.steepest(seam - 2, seam + 2)).isLessThan(0.01);
        // By the third bar the last bar's echoes have died, and the repeat matches the first time through.
        assertThat(Arrays.copyOfRange(left, seam + 2 * bar, seam + 3 * bar))
                .containsExactly(Arrays.copyOfRange(left, 2 * bar, 3 * bar), within(0.005));
    }
}
