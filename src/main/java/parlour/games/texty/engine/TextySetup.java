package parlour.games.texty.engine;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Count;
import parlour.core.Rng;

/** The maze, with the whole pack that it came from, so that editing a pack never harms a match.
 *
 * @param marking a version of {@link Marking}. A setup that was stored without one has the first.
 * @param options null for Classic with its usual riddles, which is stored without them
 */
public record TextySetup(
        Difficulty difficulty,
        Pack pack,
        Maze maze,
        int marking,
        @Nullable MazeOptions options) {
    public static final Count SIZE = new Count("bad.size", 3, 20);
    public static final int USUAL_SIZE = 5;

    public TextySetup {

        Objects.requireNonNull(difficulty);
        options = MazeOptions.CLASSIC.equals(options) ? null : options;
        marking = marking == 0 ? Marking.FIRST : marking;
        if (marking < Marking.FIRST || marking > Marking.LATEST) {
            throw new IllegalArgumentException("its “marking” needs a newer Parlour");
        }
        for (RoomContents chamber : maze.chambers()) {
            Objects.checkIndex(
                    chamber.content(),
                    switch (chamber.kind()) {
                        case EMPTY -> 1;
                        case MONSTER -> maze.monsters().size();
                        case RIDDLE -> pack.riddles().size();
                        case LOCKED -> maze.items().size();
                    });
            Objects.checkIndex(chamber.text(), pack.rooms().size());
            chamber.loot().forEach(item -> Objects.checkIndex(item, maze.items().size()));
        }
        if (!Stream.concat(maze.monsters().stream().map(Monster::sprite), Stream.of(Sprite.RIDDLER, Sprite.LOCK))
                .allMatch(pack.sprites()::containsKey)) {
            throw new IllegalArgumentException("A sprite is missing");
        }
    }

    public TextySetup(Difficulty difficulty, Pack pack, Maze maze, int marking) {
        this(difficulty, pack, maze, marking, null);
    }

    /** A maze of Classic. */
    public static TextySetup generate(Difficulty difficulty, int size, Pack pack, long seed) {
        return generate(MazeOptions.CLASSIC, difficulty, size, pack, seed);
    }

    /** Builds the one maze that these choices and this seed give. It can always be won. */
    public static TextySetup generate(MazeOptions options, Difficulty difficulty, int size, Pack pack, long seed) {
        Rng rng = Rng.stream(seed, "texty maze");
        FloorPlan plan = FloorPlanGenerator.dig(SIZE.checked(size), rng);
        Optional.ofNullable(options.riddles()).ifPresent(MazeOptions.riddlesIn(size)::checked);
        boolean adventure = options.mode() == TextyMode.ADVENTURE;
        Pack played = adventure ? pack.withTraits() : pack.withoutTraits();
        Maze maze = adventure
                ? new AdventureFiller(plan, played, difficulty, RiddleOrder.of(played, size, options, seed), rng).maze()
                : new RoomFiller(plan, played, difficulty, options.riddles(), rng).maze();
        return new TextySetup(difficulty, played, maze, Marking.LATEST, options);
    }

    /** The same choices at this difficulty, on this seed. */
    public TextySetup again(Difficulty level, long seed) {
        return generate(chosen(), level, size(), pack, seed);
    }

    public MazeOptions chosen() {
        return Objects.requireNonNullElse(options, MazeOptions.CLASSIC);
    }

    public TextyMode mode() {
        return chosen().mode();
    }

    public int size() {
        return maze.plan().size();
    }

    public Map<String, Sprite> sprites() {
        return pack.sprites();
    }
}
