package parlour.games.texty.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.engine.Way;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;
import parlour.words.Words;

class PicturesTest {
    private static final Words WORDS = Words.of(TextyRules.ID, Locale.ROOT);
    private static final Pack PACK = Packs.builtIn();

    @Test
    void eachDoorIsDrawnOnItsOwnWallAndOpens() {
        Map<Way, Integer> columns = Map.of(Way.LEFT, 8, Way.FORWARD, 35, Way.RIGHT, 61);
        Grid bare = room(Set.of(), Optional.empty()).draw(0, Pose.IDLE);
        for (Way door : columns.keySet()) {
            RoomPicture room = room(Set.of(door), Optional.empty());
            Grid shut = room.draw(0, Pose.IDLE);
            columns.forEach((way, x) ->
                    assertThat(shut.at(x, 10).equals(bare.at(x, 10))).isEqualTo(way != door));
            assertThat(room.opening(door, 1).at(columns.get(door), 10)).isNotEqualTo(shut.at(columns.get(door), 10));
        }
    }

    @Test
    void aFoeShowsItsStrengthAndItsWindUpInWords() {
        Monster ghoul = new Monster("ghoul", 20, 6, PACK.monsters().get(0).sprite(), "");
        RoomPicture room = room(Set.of(), Optional.of(new Sight.Foe(ghoul, 7, true, false, true, null, false, 0)));
        assertThat(String.join("\n", room.draw(0, Pose.IDLE).plain()))
                .contains("ghoul · attack 6", "7/20", "HEAVY BLOW");
    }

    @Test
    void aSpriteThatHasFallenLeavesTheRoomEmpty() {
        RoomPicture room = room(Set.of(), Optional.of(new Sight.Riddler("?", false)));
        List<String> empty = room(Set.of(), Optional.empty()).draw(0, Pose.IDLE).plain();
        assertThat(room.draw(0, new Pose(0, 0, 0.5)).plain()).isNotEqualTo(empty);
        assertThat(room.draw(0, new Pose(0, 0, 1)).plain()).isEqualTo(empty);
    }

    @Test
    void theMapFitsThePictureAtEverySize() {
        for (int size = TextySetup.SIZE.least(); size <= TextySetup.SIZE.most(); size++) {
            TextySetup setup = TextySetup.generate(Difficulty.NORMAL, size, PACK, 1);
            Grid map = MapPicture.draw(new TextyEngine(setup).chart());
            assertThat(map.width()).isLessThanOrEqualTo(RoomPicture.WIDTH);
            assertThat(map.height()).isLessThanOrEqualTo(RoomPicture.HEIGHT);
            assertThat(String.join("", map.plain())).contains("X").containsPattern("[▲►▼◄]");
        }
    }

    @Test
    void theRouteIsHeavierThanOtherPassages() {
        List<MazeMap.Cell> cells = IntStream.range(0, 9)
                .mapToObj(room -> new MazeMap.Cell(
                        room % 3 < 2,
                        false,
                        MazeMap.Kind.EMPTY,
                        room < 2,
                        room == 0,
                        room == 2,
                        true,
                        false,
                        Optional.empty(),
                        ""))
                .toList();
        assertThat(MapPicture.draw(new MazeMap(3, cells, 1, 1, List.of(0, 1)))
                        .plain()
                        .get(0))
                .isEqualTo("[S]━━━━━━━[►]───────[X]");
    }

    @Test
    void aboutAHundredWhiteBlocksGatherIntoTheWordAndScatterAgain() {
        TitleBlocks title = new TitleBlocks(100, 30, 1);
        title.gather();
        title.settle();
        List<Integer> word = white(title);
        assertThat(word.size() / 2).isBetween(90, 110);
        title.step();
        assertThat(white(title)).isEqualTo(word);

        title.scatter();
        title.settle();
        assertThat(white(title).stream().filter(word::contains)).hasSizeLessThan(word.size() / 3);
    }

    @Test
    void linesBreakBetweenWordsAndKeepTheirColours() {
        List<Line> rows =
                Wrap.rows(Line.parse(7, "a _12_red dragon_7_ Aaaaaaaargh").get(0), 8);
        assertThat(rows).map(Line::plain).containsExactly("a red", "dragon", "Aaaaaaaa", "rgh");
        assertThat(rows.get(1).spans()).containsExactly(new Span(12, "dragon"));
    }

    private static List<Integer> white(TitleBlocks title) {
        Grid grid = title.draw();
        return IntStream.range(0, grid.width() * grid.height())
                .filter(i -> grid.at(i % grid.width(), i / grid.width()).ink() == Colours.WHITE)
                .boxed()
                .toList();
    }

    private static RoomPicture room(Set<Way> doors, Optional<Sight.Occupant> occupant) {
        return new RoomPicture(new Sight(1, doors, false, occupant, List.of(), ""), PACK.sprites(), WORDS);
    }
}
