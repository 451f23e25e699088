package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static parlour.audio.Samples.TONE;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MixerTest {
    private static final int SECOND = Block.RATE / Block.FRAMES;
    private static final double CENTRED = 0.5 * Math.sqrt(0.5);

    private final Mixer mixer = new Mixer();

    @Test
    void aNoteSoundsAtItsPitch() {
        mixer.play(TONE);
        Samples second = take(SECOND);
        assertThat(second.amplitude(440)).isCloseTo(CENTRED, within(0.002));
        assertThat(second.amplitude(441)).isLessThan(0.002);
    }

    @Test
    void aSquareWaveHasOddHarmonicsAndNoAliases() {
        mixer.play(Effect.of(Timbre.BLEEP, 0.5, 2000, "A5"));
        take(1);
        Samples second = take(SECOND);
        assertThat(second.amplitude(3 * 880)).isGreaterThan(0.05);
        assertThat(second.amplitude(2 * 880)).isLessThan(0.0001);
        assertThat(second.amplitude(Block.RATE - 29 * 880)).isLessThan(0.0001);
    }

    @Test
    void panningMovesASoundToOneSideAndNoFurther() {
        mixer.play(TONE, -7);
        Samples left = take(4);
        assertThat(Samples.peak(left.left())).isCloseTo(0.5, within(0.002));
        assertThat(left.right()).containsOnly(0);
        mixer.discard();
        mixer.play(TONE, 1);
        Samples right = take(4);
        assertThat(Samples.peak(right.right())).isCloseTo(0.5, within(0.002));
        assertThat(right.left()).containsOnly(0);
    }

    @Test
    void anEffectStartsInTheFirstMillisecondOfTheNextBlock() {
        take(3);
        mixer.play(TONE);
        assertThat(Samples.peak(Arrays.copyOf(take(1).left(), Block.frames(1)))).isGreaterThan(0.1);
    }

    @Test
    void theEffectsVolumeLeavesTheMusicAlone() {
        mixer.setEffectsVolume(0);
        mixer.music(Tune.NEON);
        mixer.play(TONE);
        assertThat(take(20).left()).isEqualTo(opening(Tune.NEON, 20));
    }

    @Test
    void theMusicVolumeLeavesTheEffectsAlone() {
        mixer.setMusicVolume(0);
        mixer.music(Tune.NEON);
        mixer.play(TONE);
        assertThat(take(20).peak()).isCloseTo(CENTRED, within(0.002));
    }

    @Test
    void halfVolumeIsAQuarterOfTheAmplitude() {
        mixer.setEffectsVolume(0.5);
        mixer.setMusicVolume(0.5);
        mixer.play(TONE);
        assertThat(take(20).peak()).isCloseTo(CENTRED / 4, within(0.002));
        mixer.discard();
        mixer.music(Tune.NEON);
        assertThat(Samples.peak(take(20).left())).isCloseTo(Samples.peak(opening(Tune.NEON, 20)) / 4, within(0.001));
    }

    @Test
    void muteSilencesEverythingWithinOneBlock() {
        mixer.music(Tune.NEON);
        mixer.play(TONE);
        take(10);
        mixer.setMuted(true);
        Samples fading = take(1);
        assertThat(fading.left()[Block.FRAMES - 1]).isZero();
        assertThat(fading.steepest(0, Block.FRAMES)).isLessThan(0.05);
        mixer.play(TONE);
        assertThat(mixer.sounding()).isFalse();
        assertThat(take(1).peak()).isZero();
    }

    @Test
    void unmutingBringsBackTheTuneButNoOldEffect() {
        mixer.setMuted(true);
        mixer.music(Tune.DEEP);
        mixer.play(TONE);
        mixer.setMuted(false);
        assertThat(take(20).left()).isEqualTo(opening(Tune.DEEP, 20));
    }

    @Test
    void manyOverlappingSoundsStayUnderTheCeiling() {
        mixer.music(Tune.NEON);
        List<Effect> effects =
                List.of(SharedEffects.WIN, SharedEffects.GO, SharedEffects.LOSE, SharedEffects.COUNT, TONE);
        double peak = 0;
        for (int i = 0; i < 200; i++) {
            mixer.play(effects.get(i % effects.size()), i % 3 - 1);
            peak = Math.max(peak, take(1).peak());
        }
        assertThat(peak).isBetween(0.8, Limiter.CEILING);
    }

    @Test
    void anOverloadIsTurnedDownNotDistortedAndThenForgotten() {
        for (int i = 0; i < 40; i++) {
            mixer.play(TONE);
        }
        take(2);
        Samples second = take(SECOND);
        assertThat(second.amplitude(440)).isBetween(0.85, Limiter.CEILING);
        assertThat(second.amplitude(3 * 440)).isLessThan(0.002);
        take(SECOND);
        assertThat(mixer.sounding()).isFalse();
        mixer.play(TONE);
        assertThat(take(4).peak()).isCloseTo(CENTRED, within(0.002));
    }

    @Test
    void askingForThePlayingTuneChangesNothing() {
        mixer.music(Tune.NEON);
        take(20);
        mixer.music(Tune.NEON);
        assertThat(take(1).left()).isEqualTo(block(Tune.NEON, 20));
    }

    @Test
    void aStoppedTuneFadesAndCarriesOnFromThere() {
        mixer.music(Tune.NEON);
        take(20);
        mixer.stopMusic();
        assertThat(take(TuneFader.FADE_BLOCKS).peak()).isPositive();
        assertThat(mixer.sounding()).isFalse();
        assertThat(take(50).peak()).isZero();
        mixer.music(Tune.NEON);
        take(TuneFader.FADE_BLOCKS);
        assertThat(take(1).left()).isEqualTo(block(Tune.NEON, 20 + 2 * TuneFader.FADE_BLOCKS));
    }

    @Test
    void anotherTuneStartsFromItsBeginningAfterTheFade() {
        mixer.music(Tune.NEON);
        take(20);
        mixer.music(Tune.DEEP);
        take(TuneFader.FADE_BLOCKS);
        assertThat(take(20).left()).isEqualTo(opening(Tune.DEEP, 20));
    }

    private Samples take(int blocks) {
        return Samples.take(mixer, blocks);
    }

    private static double[] opening(Tune tune, int blocks) {
        Mixer alone = new Mixer();
        alone.music(tune);
        return Samples.take(alone, blocks).left();
    }

    private static double[] block(Tune tune, int number) {
        return Arrays.copyOfRange(opening(tune, number + 1), number * Block.FRAMES, (number + 1) * Block.FRAMES);
    }
}
