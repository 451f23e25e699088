package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.games.texty.bot.PlayStyle;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Maze;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.RoomContents;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.parser.Parsed;
import parlour.games.texty.parser.Parser;
import parlour.games.texty.simulation.Balance;
import parlour.games.texty.simulation.Solver;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;

class WinnableIT {
    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aThousandMazesAreWonByTypingTheSolversCommands(Difficulty difficulty) {
        LongStream.range(0, 1_000)
                .parallel()
                .forEach(seed -> assertWonInBothModes(difficulty, 5, Packs.builtIn(), seed));
    }

    @Test
    void soIsEverySize() {
        for (int size = 3; size <= 20; size++) {
            assertWonInBothModes(Difficulty.HARD, size, Packs.builtIn(), size);
        }
    }

    @Property(seed = "31", tries = 200)
    void soIsAnyPackHoweverLopsided(@ForAll long seed) {
        Rng rng = new Rng(seed);
        List<Monster> monsters = IntStream.range(0, rng.between(1, 4))
                .mapToObj(i -> new Monster("beast " + i, rng.between(1, 90), rng.between(0, 60), "blob", ""))
                .toList();
        List<Item> items = Stream.concat(
                        Stream.of(Dungeons.STICK),
                        Stream.of(
                                        "map",
                                        "all",
                                        "The Left",
                                        "Épée",
                                        "amber moth key",
                                        "a",
                                        "net",
                                        "salt and pepper",
                                        "St. Ives, then",
                                        "it",
                                        "please",
                                        "quick")
                                .map(name -> new Item(
                                        name,
                                        rng.below(12),
                                        rng.pick(List.of(Item.Kind.values()).subList(0, 4)),
                                        "")))
                .toList();
        Pack pack = new Pack(monsters, items, Dungeons.PACK.riddles(), Dungeons.PACK.rooms(), Dungeons.PACK.sprites());
        assertWonInBothModes(rng.pick(List.of(Difficulty.values())), rng.between(3, 8), pack, seed);
    }

    @Test
    void theClassicSharesOfRoomsHold() {
        for (int size : List.of(3, 5, 8)) {
            Map<MazeMap.Kind, Long> counts = LongStream.range(0, 1_000)
                    .boxed()
                    .flatMap(seed ->
                            TextySetup.generate(Difficulty.NORMAL, size, Dungeons.PACK, seed)
                                    .maze()
                                    .chambers()
                                    .stream())
                    .collect(Collectors.groupingBy(RoomContents::kind, Collectors.counting()));
            Map.of(MazeMap.Kind.LOCKED, 4, MazeMap.Kind.MONSTER, 6, MazeMap.Kind.RIDDLE, 3, MazeMap.Kind.EMPTY, 3)
                    .forEach((kind, sixteenths) -> assertThat(counts.get(kind) / (1_000.0 * size * size))
                            .isCloseTo(sixteenths / 16.0, within(0.03)));
        }
    }

    @Property(seed = "32", tries = 60)
    void everyLockHasAKeyOfItsOwnThatNoOptionalMonsterHolds(
            @ForAll long seed, @ForAll @IntRange(min = 3, max = 20) int size) {
        Maze maze = TextySetup.generate(Difficulty.NORMAL, size, Dungeons.PACK, seed)
                .maze();
        List<Integer> wanted = maze.chambers().stream()
                .filter(chamber -> chamber.kind() == MazeMap.Kind.LOCKED)
                .map(RoomContents::content)
                .toList();
        assertThat(wanted).doesNotHaveDuplicates();
        assertThat(maze.chambers().stream()
                        .filter(chamber -> !chamber.optional())
                        .flatMap(chamber -> chamber.loot().stream()))
                .containsAll(wanted);
        assertThat(maze.chambers().get(maze.plan().start()).kind()).isEqualTo(MazeMap.Kind.EMPTY);
    }

    @Test
    void aDefaultMazeDoesNotRepeatADescription() {
        assertThat(TextySetup.generate(Difficulty.NORMAL, 5, Packs.builtIn(), 1)
                        .maze()
                        .chambers())
                .extracting(RoomContents::text)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSeedsMazeIsPinned() {
        Maze maze =
                TextySetup.generate(Difficulty.NORMAL, 4, Dungeons.PACK, 2026).maze();
        assertThat(maze.plan() + " "
                        + maze.chambers().stream()
                                .map(chamber -> chamber.kind().name().substring(0, 1) + chamber.loot())
                                .collect(Collectors.joining()))
                .isEqualTo(
                        "FloorPlan[size=4, doors=[4, 6, 10, 12, 5, 1, 6, 13, 7, 8, 1, 5, 3, 10, 10, 9], start=10, exit=0] "
                                + "M[]R[4]L[5, 3]R[6]E[]E[1]M[7]M[6, 8]L[4]M[5]E[7, 0]L[6]M[5]L[9]M[9, 2]R[7]");
    }

    @ParameterizedTest
    @CsvSource({"EASY, 0.90", "NORMAL, 0.65", "HARD, 0.35"})
    void theCarefulPlayerWinsAsOftenAsIntended(Difficulty difficulty, double share) {
        assertThat(Balance.winRate(Packs.builtIn(), difficulty, PlayStyle.CAREFUL, 1_000))
                .isCloseTo(share, within(0.10));
    }

    @Test
    void theRecklessPlayerWinsUnderHalfAsOften() {
        assertThat(Balance.winRate(Packs.builtIn(), Difficulty.NORMAL, PlayStyle.RECKLESS, 1_000))
                .isLessThan(0.55 / 2);
    }

    @Test
    void inAdventureOnlyThoseWhoAnswerTraitsOftenGetOut() {
        assertThat(Balance.winRate(Packs.builtIn(), Difficulty.NORMAL, PlayStyle.TACTICAL, 1_000))
                .isCloseTo(0.60, within(0.05));
        assertThat(Balance.winRate(Packs.builtIn(), Difficulty.NORMAL, PlayStyle.PLAIN, 1_000))
                .isLessThan(0.25);
    }

    @Test
    void fewOfAdventuresCommandsAreChores() {
        assertThat(Chores.ofSolver(MazeOptions.ADVENTURE, 100).share()).isLessThan(0.15);
    }

    private static void assertWonInBothModes(Difficulty difficulty, int size, Pack pack, long seed) {
        Stream.of(MazeOptions.CLASSIC, MazeOptions.ADVENTURE)
                .forEach(options -> assertWon(TextySetup.generate(options, difficulty, size, pack, seed)));
    }

    private static void assertWon(TextySetup setup) {
        Match<TextySetup, Move, TextyEngine> match = new Tape().start(Plans.texty(setup, 0));
        Parser parser = new Parser(match.engine());
        for (String line : Solver.commands(setup, 0)) {
            if (parser.commands(line).size() > 1
                    || !(parser.parse(line) instanceof Parsed.Play play)
                    || match.play(play.move()).isPresent()) {
                throw new AssertionError("Not played: " + line);
            }
        }
        assertThat(match.outcome()).contains(Outcome.ONE);
    }
}
