package parlour.games.texty.engine;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import parlour.core.Count;
import parlour.core.Rng;

/** The maze, with the whole pack that it came from, so that editing a pack never harms a match.
 *
 * @param marking a version of {@link Marking}. A setup that was stored without one has the first.
 */
public record TextySetup(Difficulty difficulty, Pack pack, Maze maze, int marking) {
    public static final Count SIZE = new Count("bad.size", 3, 20);
    public static final int USUAL_SIZE = 5;

    public TextySetup {

        Objects.requireNonNull(difficulty);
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

    /** Builds the one maze that this pack, size, difficulty and seed give. It can always be won. */
    public static TextySetup generate(Difficulty difficulty, int size, Pack pack, long seed) {
        Rng rng = Rng.stream(seed, "texty maze");
        return new TextySetup(
                difficulty,
                pack,
                new RoomFiller(FloorPlanGenerator.dig(SIZE.checked(size), rng), pack, difficulty, rng).maze(),
                Marking.LATEST);
    }

    public Map<String, Sprite> sprites() {
        return pack.sprites();
    }
}
