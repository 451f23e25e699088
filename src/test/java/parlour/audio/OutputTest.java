package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.audio.Samples.TONE;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs on a pretend clock, against a device that drains by it. */
class OutputTest {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;

    enum Fault {
        NONE,
        REFUSES,
        THROWS,
        STALLS,
        NEVER_FILLS,
        /** As DirectSound does through Java, for up to 400 ms. */
        SEEMS_FULL_WHEN_DRY
    }

    private final Mixer mixer = new Mixer();
    private final Output output = new Output(mixer, this::open);
    private Fault fault = Fault.NONE;
    private boolean plugged = true;
    private long now;
    private long playedBy;
    private long firstHeardOnTheLeft = -1;
    private int tries;
    private int closes;
    private int blocks;
    private int gaps;
    private int flushes;

    @Test
    void nothingIsOpenedOrWrittenWhileNothingSounds() {
        assertThat(output.step(now)).isEqualTo(Output.UNTIL_WOKEN);
        assertThat(tries).isZero();
        mixer.play(SharedEffects.COUNT);
        runFor(SECOND + Output.IDLE_NANOS);
        assertThat(blocks).isBetween(25, 30);
        assertThat(output.step(now)).isEqualTo(Output.UNTIL_WOKEN);
    }

    @Test
    void muteStopsTheWriting() {
        mixer.music(Tune.NEON);
        runFor(SECOND);
        int before = blocks;
        mixer.setMuted(true);
        runFor(SECOND + Output.IDLE_NANOS);
        assertThat(blocks).isEqualTo(before + 1);
        assertThat(output.step(now)).isEqualTo(Output.UNTIL_WOKEN);
    }

    @Test
    void anEffectBehindAFullBufferIsHeardWithinFiftyMilliseconds() {
        mixer.play(TONE, 1);
        runFor(SECOND);
        long asked = now;
        mixer.play(TONE, -1);
        runFor(SECOND);
        assertThat(firstHeardOnTheLeft - asked).isBetween(0L, 40 * MILLISECOND);
        assertThat(gaps).isZero();
        assertThat(flushes).isZero();
    }

    @Test
    void anEffectAfterSilenceIsHeardAtOnceThoughTheDeviceSeemsFull() {
        fault = Fault.SEEMS_FULL_WHEN_DRY;
        mixer.play(SharedEffects.COUNT, 1);
        runFor(300 * MILLISECOND);
        assertThat(mixer.sounding()).isFalse();
        long asked = now;
        mixer.play(TONE, -1);
        runFor(SECOND);
        assertThat(firstHeardOnTheLeft - asked).isBetween(0L, Block.NANOS);
    }

    @Test
    void aTuneGoesOnAtOnceAfterItsThreadWasHeldUp() {
        fault = Fault.SEEMS_FULL_WHEN_DRY;
        mixer.music(Tune.NEON);
        runFor(SECOND);
        now += 50 * MILLISECOND;
        int before = blocks;
        runFor(MILLISECOND);
        assertThat(blocks - before).isGreaterThanOrEqualTo(Device.BUFFERED_BLOCKS);
    }

    @Test
    void theDeviceIsReleasedWhenIdleAndOpenedForTheNextEffect() {
        mixer.play(SharedEffects.COUNT, 1);
        runFor(Output.IDLE_NANOS);
        assertThat(closes).isZero();
        runFor(SECOND);
        assertThat(closes).isOne();

        long asked = now;
        mixer.play(TONE, -1);
        runFor(SECOND);
        assertThat(tries).isEqualTo(2);
        assertThat(firstHeardOnTheLeft - asked).isBetween(0L, Block.NANOS);
    }

    @Test
    void aDeviceThatWasOpenedAheadAndNeverUsedIsReleased() {
        output.connect(now);
        runFor(Output.IDLE_NANOS + SECOND);
        assertThat(closes).isOne();
    }

    @Test
    void withNoDeviceEffectsAreDroppedAndTriesAreFew() {
        plugged = false;
        for (int i = 0; i < 50; i++) {
            mixer.play(TONE);
            runFor(SECOND / 10);
        }
        assertThat(tries).isEqualTo(2);
        plugged = true;
        runFor(10 * SECOND);
        assertThat(blocks).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"REFUSES", "THROWS", "STALLS"})
    void musicComesBackWithADeviceThatWentAway(Fault how) {
        mixer.music(Tune.DEEP);
        runFor(SECOND);
        int before = blocks;
        fault = how;
        plugged = false;
        runFor(10 * SECOND);
        assertThat(closes).isOne();
        assertThat(blocks).isEqualTo(before);
        fault = Fault.NONE;
        plugged = true;
        runFor(Output.RETRY_NANOS + SECOND);
        assertThat(blocks).isGreaterThan(before + 100);
    }

    @Test
    void aDeviceThatNeverFillsIsFedInRealTime() {
        fault = Fault.NEVER_FILLS;
        mixer.music(Tune.DEEP);
        runFor(SECOND);
        assertThat(blocks).isBetween(125, 132);
    }

    private void runFor(long nanos) {
        long end = now + nanos;
        while (now < end) {
            now += Math.min(output.step(now), end - now);
        }
    }

    private Optional<Device> open() {
        tries++;
        return plugged ? Optional.of(new FakeDevice()) : Optional.empty();
    }

    private final class FakeDevice implements Device {
        private boolean playing;

        @Override
        public boolean hasRoom() {
            if (fault == Fault.SEEMS_FULL_WHEN_DRY && playing && now > playedBy && now < playedBy + 400 * MILLISECOND) {
                return false;
            }
            return fault == Fault.NEVER_FILLS
                    || (fault != Fault.STALLS && playedBy - now <= (BUFFERED_BLOCKS - 1) * Block.NANOS);
        }

        @Override
        public boolean write(byte[] pcm) {
            if (fault == Fault.THROWS) {
                throw new IllegalStateException("Unplugged");
            }
            if (fault == Fault.REFUSES) {
                return false;
            }
            gaps += now > playedBy ? 1 : 0;
            playedBy = Math.max(playedBy, now);
            for (int frame = 0; frame < Block.FRAMES && firstHeardOnTheLeft < 0; frame++) {
                if (pcm[4 * frame] != 0) {
                    firstHeardOnTheLeft = playedBy + frame * SECOND / Block.RATE;
                }
            }
            playedBy += Block.NANOS;
            blocks++;
            playing = true;
            return true;
        }

        @Override
        public void flush() {
            flushes++;
            playing = false;
            playedBy = now;
        }

        @Override
        public void close() {
            closes++;
        }
    }
}
