package parlour.games.texty.ui;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.audio.Effect;
import parlour.games.texty.picture.Grid;

/** The pictures of one move, shown one after another, with the sound and the news that go with them. */
final class FrameQueue {
    private record Frame(int millis, Supplier<Grid> picture, List<Runnable> afterwards) {}

    private final Deque<Frame> frames = new ArrayDeque<>();
    private Optional<Effect> sound = Optional.empty();

    void add(int millis, Supplier<Grid> picture) {
        frames.add(new Frame(millis, picture, new ArrayList<>()));
    }

    /** Sounds when the next frame to be added is due. It is timed ahead, so skipping the pictures does not lose it. */
    void add(Effect effect) {
        sound = Optional.of(sound.orElse(TextySounds.NONE)
                .with(frames.stream().mapToInt(Frame::millis).sum(), effect));
    }

    /** Runs once the frames so far have been shown or skipped, so that no result comes ahead of its cause. */
    void then(Runnable news) {
        if (frames.isEmpty()) {
            news.run();
        } else {
            frames.getLast().afterwards().add(news);
        }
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
        frames.remove().afterwards().forEach(Runnable::run);
    }

    void skip() {
        while (running()) {
            advance();
        }
    }
}
