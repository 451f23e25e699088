package parlour.audio;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Feeds a mixer to a device that may be missing or go away. It never waits; it says how long its caller should. */
final class Output {
    static final long UNTIL_WOKEN = Long.MAX_VALUE;
    static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(3);
    static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** An open line keeps a sound card awake, and on some systems keeps other programs from it. */
    static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A device that was full has run dry, or nearly, after being left for this long. */
    private static final long DRY_NANOS = (Device.BUFFERED_BLOCKS - 1) * Block.NANOS;

    /** A line's own blocking write polls every millisecond, which costs more than the mixing. */
    private static final long POLL_NANOS = Block.NANOS * 3 / 4;

    /** A device that never fills up must not spin the thread. The margin allows for a device's fast clock. */
    private static final long FASTEST_BLOCK_NANOS = Block.NANOS * 99 / 100;

    private final Mixer mixer;
    private final Supplier<Optional<Device>> devices;
    private final byte[] pcm = new byte[Block.BYTES];
    private @Nullable Device device;
    private long nextTry;
    private long nextWrite;
    private long fullFor;
    private long lastUsed;

    /** Times are in nanoseconds from 0. */
    Output(Mixer mixer, Supplier<Optional<Device>> devices) {
        this.mixer = mixer;
        this.devices = devices;
    }

    /** Opens the device if a try is due. */
    void connect(long now) {
        if (device == null && now >= nextTry) {
            nextTry = now + RETRY_NANOS;
            fullFor = 0;
            lastUsed = now;
            try {
                device = devices.get().orElse(null);
            } catch (RuntimeException e) {
                log(e);
            }
        }
    }

    /** Does what is due, and returns the time until more is. */
    long step(long now) {
        if (!mixer.sounding()) {
            return releaseWhenIdle(now);
        }
        connect(now);
        if (device == null) {
            mixer.discard();
            return nextTry - now;
        }
        try {
            return feed(device, now);
        } catch (RuntimeException e) {
            log(e);
            lose(now);
            return 0;
        }
    }

    void close() {
        Device open = device;
        device = null;
        if (open != null) {
            try {
                open.close();
            } catch (RuntimeException e) {
                log(e);
            }
        }
    }

    private long releaseWhenIdle(long now) {
        long left = lastUsed + IDLE_NANOS - now;
        if (device != null && left > 0) {
            return left;
        }
        close();
        return UNTIL_WOKEN;
    }

    private long feed(Device open, long now) {
        if (now < nextWrite) {
            return nextWrite - now;
        }
        // Java takes a DirectSound line that has run dry for a full one, until a check that it makes every 400 ms.
        if (now - lastUsed >= DRY_NANOS && !open.hasRoom()) {
            open.flush();
        }
        lastUsed = now;
        if (!open.hasRoom()) {
            // An unplugged device may report no error and simply stop draining.
            if (fullFor >= STALL_NANOS) {
                lose(now);
            }
            fullFor += POLL_NANOS;
            return POLL_NANOS;
        }
        fullFor = 0;
        nextWrite = Math.max(nextWrite, now - Device.BUFFERED_BLOCKS * Block.NANOS) + FASTEST_BLOCK_NANOS;
        mixer.mix(pcm);
        if (!open.write(pcm)) {
            lose(now);
        }
        return 0;
    }

    private void lose(long now) {
        nextTry = now + RETRY_NANOS;
        close();
    }

    private static void log(RuntimeException e) {
        System.getLogger(Output.class.getName()).log(System.Logger.Level.DEBUG, "The sound device failed", e);
    }
}
