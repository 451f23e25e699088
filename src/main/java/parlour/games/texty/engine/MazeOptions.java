package parlour.games.texty.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.core.Count;

/**
 * What is chosen about a maze besides its size, difficulty and pack.
 *
 * @param riddles how many questions it asks, or null for the mode's usual share of its rooms
 */
public record MazeOptions(TextyMode mode, @Nullable Integer riddles) {
    public static final MazeOptions CLASSIC = new MazeOptions(TextyMode.CLASSIC, null);
    public static final MazeOptions ADVENTURE = new MazeOptions(TextyMode.ADVENTURE, null);

    public MazeOptions {
        Objects.requireNonNull(mode);
    }

    /** Up to one a room. */
    public static Count riddlesIn(int size) {
        return new Count("bad.riddles", 0, size * size);
    }
}
