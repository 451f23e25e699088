package parlour.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeakerTest {
    private final BlockingQueue<Thread> openers = new LinkedBlockingQueue<>();
    private final BlockingQueue<byte[]> written = new LinkedBlockingQueue<>();
    private final Semaphore mayOpen = new Semaphore(0);
    private final Speaker speaker = new Speaker(this::open);
    private volatile boolean deviceClosed;

    @AfterEach
    void close() {
        mayOpen.release();
        speaker.close();
    }

    @Test
    void callersCarryOnWhileTheDeviceIsSlowToOpen() throws InterruptedException {
        speaker.play(SharedEffects.GO);
        assertThat(openers.take()).isNotSameAs(Thread.currentThread());
        speaker.music(Tune.NEON);
        speaker.setMusicVolume(0.5);
        speaker.stopMusic();
        assertThat(written).isEmpty();
        mayOpen.release();
        assertThat(written.take()).isNotEqualTo(new byte[Block.BYTES]);
    }

    @Test
    void unmutingWakesTheTune() throws InterruptedException {
        mayOpen.release();
        speaker.setMuted(true);
        speaker.music(Tune.NEON);
        speaker.setMuted(false);
        assertThat(written.take()).isNotEqualTo(new byte[Block.BYTES]);
    }

    @Test
    void closingEndsTheThreadAndFreesTheDevice() throws InterruptedException {
        mayOpen.release();
        speaker.prepare();
        Thread thread = openers.take();
        speaker.close();
        thread.join();
        assertThat(deviceClosed).isTrue();
        assertThat(written).isEmpty();
    }

    private Optional<Device> open() {
        openers.add(Thread.currentThread());
        mayOpen.acquireUninterruptibly();
        return Optional.of(new Device() {
            @Override
            public boolean hasRoom() {
                return true;
            }

            @Override
            public boolean write(byte[] pcm) {
                return written.add(pcm.clone());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {
                deviceClosed = true;
            }
        });
    }
}
