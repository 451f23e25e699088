package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.games.texty.engine.Answers;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Sprite;

class BuiltInPackTest {
    private final Pack pack = Packs.builtIn();

    @Test
    void everyMonsterHasItsOwnMovingSprite() {
        assertThat(pack.monsters())
                .hasSize(16)
                .noneMatch(monster -> monster.description().isEmpty());
        assertThat(pack.monsters())
                .map(Monster::sprite)
                .doesNotHaveDuplicates()
                .isSubsetOf(pack.sprites().keySet());
        assertThat(pack.sprites()).containsKeys(Sprite.RIDDLER, Sprite.LOCK);
        assertThat(pack.sprites().values()).doesNotHaveDuplicates().allSatisfy(sprite -> {
            assertThat(sprite.frames().stream().distinct()).hasSizeGreaterThan(1);
            assertThat(String.join("", sprite.frames().get(0).ink())
                            .chars()
                            .distinct()
                            .count())
                    .isGreaterThan(3);
        });
    }

    @Test
    void noItemsNameIsPartOfAnothers() {
        List<String> names = pack.items().stream().map(Item::name).toList();
        assertThat(names)
                .hasSizeGreaterThanOrEqualTo(30)
                .allSatisfy(name -> assertThat(names)
                        .filteredOn(other -> other.contains(name))
                        .hasSize(1));
        assertThat(pack.items()).noneMatch(item -> item.description().isEmpty());
    }

    @Test
    void everyRiddleHasTwoHintsAndKeepsItsSecret() {
        assertThat(pack.riddles())
                .map(riddle -> riddle.answers().get(0))
                .hasSize(40)
                .doesNotHaveDuplicates();
        assertThat(pack.riddles()).allSatisfy(riddle -> {
            assertThat(riddle.hints()).hasSize(2);
            String told = Answers.plain(riddle.question() + " " + String.join(" ", riddle.hints()));
            assertThat(told.split(" ")).noneMatch(answer -> Marking.accepts(Marking.LATEST, riddle, answer));
        });
    }

    @Test
    void roomsDifferAndLeaveDoorsToTheMaze() {
        assertThat(pack.rooms())
                .hasSize(40)
                .doesNotHaveDuplicates()
                .noneMatch(room -> room.matches("(?i).*\\b(doors?|north|south|east|west|ahead|behind)\\b.*"));
    }
}
