package parlour.audio;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Sound through the system's device. Any thread may call it and none waits. Its own thread starts when first needed. */
public final class Speaker implements Sound, AutoCloseable {
    private final Mixer mixer = new Mixer();
    private final Output output;
    private final Thread thread = new Thread(this::run, "parlour-audio");
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean deviceWanted = new AtomicBoolean();
    private volatile boolean closed;

    public Speaker() {
        this(LineDevice::open);
    }

    Speaker(Supplier<Optional<Device>> devices) {
        output = new Output(mixer, devices);
    }

    @Override
    public void play(Effect effect, double pan) {
        if (!closed) {
            mixer.play(effect, pan);
            wake();
        }
    }

    @Override
    public void music(Tune tune) {
        mixer.music(tune);
        wake();
    }

    @Override
    public void stopMusic() {
        mixer.stopMusic();
    }

    /** From 0 to 1, which is where it starts. */
    public void setEffectsVolume(double volume) {
        mixer.setEffectsVolume(volume);
    }

    /** From 0 to 1, which is where it starts. */
    public void setMusicVolume(double volume) {
        mixer.setMusicVolume(volume);
        wake();
    }

    /** Effects asked for while muted are dropped; a tune keeps its place. */
    public void setMuted(boolean muted) {
        mixer.setMuted(muted);
        wake();
    }

    /** Opens the device in the background, so that the next effect need not wait for that. */
    @Override
    public void prepare() {
        deviceWanted.set(true);
        if (!closed && started.compareAndSet(false, true)) {
            thread.setDaemon(true);
            thread.start();
        }
        LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }

    private void wake() {
        if (mixer.asked()) {
            prepare();
        }
    }

    private void run() {
        long origin = System.nanoTime();
        try {
            while (!closed) {
                if (deviceWanted.getAndSet(false)) {
                    output.connect(System.nanoTime() - origin);
                }
                long wait = output.step(System.nanoTime() - origin);
                // A lock inside the driver may have used up the wake-up from close().
                LockSupport.parkNanos(closed ? 0 : wait);
            }
        } finally {
            closed = true;
            output.close();
        }
    }
}
