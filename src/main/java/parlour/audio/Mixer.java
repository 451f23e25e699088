package parlour.audio;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Turns requests, made on any thread, into blocks of samples, taken on one. It knows no device and no clock. */
final class Mixer implements Sound {
    private record Request(Effect effect, double pan) {}

    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Tune tune;
    private volatile double effectsVolume = 1;
    private volatile double musicVolume = 1;
    private volatile boolean muted;

    // These belong to the audio thread.
    private final SoundingNotes effects = new SoundingNotes();
    private final TuneFader deck = new TuneFader();
    private final Limiter limiter = new Limiter();
    private final Block effectsBlock = new Block();
    private final Block mix = new Block();
    private double effectsGain;

    @Override
    public void play(Effect effect, double pan) {
        if (gain(effectsVolume) > 0) {
            requests.add(new Request(effect, within(-1, pan)));
        }
    }

    @Override
    public void music(Tune tune) {
        this.tune = tune;
    }

    @Override
    public void stopMusic() {
        tune = null;
    }

    void setEffectsVolume(double volume) {
        effectsVolume = within(0, volume);
    }

    void setMusicVolume(double volume) {
        musicVolume = within(0, volume);
    }

    void setMuted(boolean muted) {
        this.muted = muted;
    }

    /** Whether something audible has been asked for. Safe on any thread. */
    boolean asked() {
        return !requests.isEmpty() || (tune != null && gain(musicVolume) > 0);
    }

    /** Whether there is a next block worth mixing. */
    boolean sounding() {
        return asked() || !effects.isEmpty() || deck.sounding();
    }

    void mix(byte[] pcm) {
        mix.clear();
        addEffects();
        deck.addTo(mix, tune, gain(musicVolume));
        limiter.apply(mix);
        mix.encode(pcm);
        if (!sounding()) {
            limiter.reset();
        }
    }

    /** Drops what cannot be played now, since a late effect is worse than none. The tune keeps its place. */
    void discard() {
        requests.clear();
        effects.clear();
        deck.cut();
    }

    private void addEffects() {
        double target = gain(effectsVolume);
        double from = effects.isEmpty() ? target : effectsGain;
        for (Request request = requests.poll(); request != null; request = requests.poll()) {
            for (Note note : request.effect().notes()) {
                effects.start(note, request.pan());
            }
        }
        if (!effects.isEmpty()) {
            effects.render(effectsBlock);
            mix.add(effectsBlock, from, target);
        }
        effectsGain = target;
        if (target == 0) {
            effects.clear();
        }
    }

    /** Squared, so that equal moves of a slider sound about equal. */
    private double gain(double volume) {
        return muted ? 0 : volume * volume;
    }

    private static double within(double least, double value) {
        return Double.isNaN(value) ? 0 : Math.max(least, Math.min(1, value));
    }
}
