package parlour.games.texty.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.audio.Effect;
import parlour.games.texty.picture.Grid;

/** The pictures of one move, shown one after another, and the sound that goes with them. */
final class Reel {
    private record Frame(int millis, Supplier<Grid> picture) {}

    private final Deque<Frame> frames = new ArrayDeque<>();
    private Optional<Effect> sound = Optional.empty();

    void add(int millis, Supplier<Grid> picture) {
        frames.add(new Frame(millis, picture));
    }

    /** Sounds when the next frame to be added is due. It is timed ahead, so skipping the pictures does not lose it. */
    void add(Effect effect) {
        sound = Optional.of(sound.orElse(TextySounds.NONE)
                .with(frames.stream().mapToInt(Frame::millis).sum(), effect));
    }

    /** The sound not yet handed over. */
    Optional<Effect> takeSound() {
        Optional<Effect> taken = sound;
        sound = Optional.empty();
        return taken;
    }

    Optional<Grid> picture() {
        return Optional.ofNullable(frames.peek()).map(frame -> frame.picture().get());
    }

    /** How long the present frame stays. */
    Optional<Integer> millis() {
        return Optional.ofNullable(frames.peek()).map(Frame::millis);
    }

    boolean running() {
        return !frames.isEmpty();
    }

    void advance() {
        frames.poll();
    }

    void skip() {
        frames.clear();
    }
}
