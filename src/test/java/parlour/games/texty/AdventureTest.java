package parlour.games.texty;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Run;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.FloorPlan;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Maze;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.MazeOptions;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.RoomContents;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.TextyEngine;
import parlour.games.texty.engine.TextyEvent;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.engine.Tool;
import parlour.games.texty.engine.Trait;
import parlour.games.texty.engine.WeaponStyle;
import parlour.games.texty.pack.Packs;
import parlour.games.texty.pack.TraitWords;
import parlour.games.texty.picture.SeenMapPicture;
import parlour.history.PlayedMatch;
import parlour.storage.Stored;

/** The rules of Adventure, typed at in corridors that are built by hand. */
class AdventureTest {
    private static final Item DAGGER = weapon("dagger", WeaponStyle.QUICK);
    private static final Item MAUL = weapon("maul", WeaponStyle.HEAVY);
    private static final Item SPEAR = weapon("spear", WeaponStyle.LONG);
    private static final List<Item> KIT = List.of(DAGGER, MAUL, SPEAR, Dungeons.TONIC);

    @ParameterizedTest
    @EnumSource(names = {"ARMOURED", "QUICK", "VENOMOUS", "SPINY"})
    void theWeaponThatAnswersATraitCostsTheLeast(Trait trait) {
        Map<WeaponStyle, Integer> lost = new EnumMap<>(WeaponStyle.class);
        for (Item weapon : List.of(DAGGER, MAUL, SPEAR)) {
            for (int luck = 0; luck < 40; luck++) {
                Session run = meet(List.of(weapon), new Monster("beast", 30, 4, "blob", "", List.of(trait)), luck);
                while (!run.match.over() && foe(run).isPresent()) {
                    run.type(foe(run).get().windingUp() ? "defend" : "attack");
                }
                lost.merge(weapon.style(), run.hero().maxHp() - run.hero().hp(), Integer::sum);
            }
        }

        assertThat(Collections.min(lost.keySet(), Comparator.comparing(lost::get)))
                .isEqualTo(trait.weapon());
    }

    @ParameterizedTest
    @EnumSource(Trait.class)
    void aTraitIsToldBeforeTheFightAndItsToolEndsIt(Trait trait) {
        Item tool = trait.tool().item();
        Session run = meet(List.of(DAGGER, tool), beast(trait), 1);
        assertThat(run.type("look")).contains("It is " + TraitWords.of(trait), "You could use " + tool.name());

        assertThat(run.type("throw the " + tool.name() + " at the beast")).contains("no longer");

        assertThat(foe(run).orElseThrow().trait()).isNull();
        assertThat(run.hero().hp()).isEqualTo(50);
        assertThat(run.hero().bag()).isEmpty();
    }

    @Test
    void aToolThatWouldDoNothingIsKept() {
        Session run = meet(List.of(DAGGER, Tool.NET.item()), beast(Trait.SPINY), 1);

        assertThat(run.type("use net")).contains("you keep it");
    }

    @Test
    void untilTheFirstAttackChangingWeaponAndLeavingAreFree() {
        Session run = meet(KIT, beast(Trait.QUICK), 1);

        run.type("use maul", "use spear", "back");

        assertThat(run.hero().hp()).isEqualTo(50);
        assertThat(run.type("back. attack with the dagger")).contains("You wield the dagger", "You hit the beast");
    }

    @Test
    void aThiefRunsOffWithWhatItStoleAndItsPrizeButNeverAKey() {
        Session run = meet(KIT, beast(Trait.THIEVING), 1);

        assertThat(run.type("a. a. a")).contains("snatches your nettle tonic", "about to run", "is gone");

        assertThat(run.hero().bag()).containsExactlyInAnyOrder(MAUL, SPEAR, Dungeons.KEY);
        assertThat(run.match.engine().log().count(TextyEvent.Result.GOT_AWAY)).isOne();
    }

    @Test
    void aThiefThatIsKilledGivesItBack() {
        Session run = meet(KIT, new Monster("beast", 9, 4, "blob", "", List.of(Trait.THIEVING)), 1);

        run.type("a. a. a");

        assertThat(run.hero().bag()).contains(Dungeons.TONIC, Dungeons.KEY);
        assertThat(run.hero().armour()).contains(Dungeons.COAT);
    }

    @Test
    void aMonsterWithPhasesSaysSoAndChanges() {
        Session run = meet(KIT, new Monster("beast", 20, 1, "blob", "", List.of(Trait.SPINY, Trait.REGENERATING)), 1);

        assertThat(run.type("look")).contains("It is spiny", "it will turn regenerating");
        assertThat(run.type("a. a. a")).contains("It turns regenerating", "heals");
    }

    @Test
    void anUpgradeIsWornAndGearThatIsNoneIsNeverJunk() {
        Item better = new Item("rapier", 9, Item.Kind.WEAPON, "", WeaponStyle.QUICK);
        Session run = new Session(
                corridor(List.of(DAGGER, MAUL), MazeMap.Kind.EMPTY, beast(Trait.QUICK), List.of(better, MAUL), 1));

        assertThat(run.type("forward")).contains("You wield the rapier", "You get the lamp oil");

        assertThat(run.hero().belongings()).containsExactly(better, MAUL, Tool.OIL.item());
    }

    @Test
    void theRightKeyTurnsByItself() {
        Session run = new Session(
                corridor(List.of(Dungeons.KEY), MazeMap.Kind.LOCKED, beast(Trait.QUICK), List.of(Dungeons.TEA), 1));

        assertThat(run.type("look")).contains("forward (chains)");
        assertThat(run.type("forward")).contains("the lock drops open", "You get the nettle tea", "something huge");
    }

    @Test
    void aBetPaysForOneRightAnswerAndCostsForAWrongOne() {
        TextySetup riddle = corridor(KIT, MazeMap.Kind.RIDDLE, beast(Trait.QUICK), List.of(), 1);
        Session plain = new Session(riddle);
        Session sure = new Session(riddle);
        Session rash = new Session(riddle);

        plain.type("forward", "beacon");
        assertThat(sure.type("forward", "bet", "hint")).contains("No hints");
        sure.type("beacon");
        rash.type("forward", "bet", "a cat");

        assertThat(sure.match.engine().score().one())
                .isGreaterThan(plain.match.engine().score().one());
        assertThat(sure.hero().bag()).hasSize(plain.hero().bag().size() + 1);
        assertThat(rash.hero().hp()).isEqualTo(50 - TextyEngine.STAKE);
        assertThat(rash.type("bet")).contains("before any answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bet. beacon", "bet then beacon", "Bet, and then a beacon"})
    void aBetAndItsAnswerMayShareALine(String typed) {
        Session run = new Session(corridor(KIT, MazeMap.Kind.RIDDLE, beast(Trait.QUICK), List.of(), 1));
        assertThat(run.type("forward", typed)).contains("You win the bet");
    }

    @Test
    void theOddsAreForTheWeaponInHand() {
        Session run = meet(List.of(DAGGER, MAUL), new Monster("beast", 30, 4, "blob", "", List.of(Trait.ARMOURED)), 1);
        assertThat(run.type("use dagger", "look")).contains("You carry something better");
        assertThat(run.type("use maul", "look")).doesNotContain("something better");
    }

    @Test
    void whereAMonsterBarsTheOnlyWayOnTheAdviceIsToFightIt() {
        Session run = meet(KIT, beast(Trait.QUICK), 1);
        assertThat(run.type("explore")).contains("Try attack");
        assertThat(run.type("go to exit")).contains("Try attack");
        assertThat(run.type("go to B1")).contains("You are there now");
    }

    @Test
    void goToWalksOnlyWhereTheMapIsKnownAndOpen() {
        Session run = new Session(corridor(KIT, MazeMap.Kind.EMPTY, beast(Trait.QUICK), List.of(), 1));
        assertThat(run.type("go to C1")).contains("no open way");
        assertThat(run.type("go to the exit")).contains("no “exit” on your map");

        run.type("mark camp", "east", "go to the exit", "go back to camp");

        assertThat(run.match.engine().chart().route()).containsExactly(0, 1, 2, 1, 0);
        assertThat(SeenMapPicture.draw(run.match.engine().chart(), 25, 10)
                        .plain()
                        .subList(0, 4))
                .containsExactly("    A   B   C", " 1 [◄]─[ ]─[X]", "", " 2  ·   ·   ·");
    }

    @Test
    void noRiddleComesTwiceUntilThePackHasNoOthers(@TempDir Path home) {
        List<String> sizes = List.of("7", "3", "5", "4", "8", "3", "6", "3");
        List<Integer> asked = new ArrayList<>();
        sizes.forEach(size -> Run.of(home, "", "texty", "--mode", "adventure", "--size", size));
        try (Stored stored = new Stored(home)) {
            for (PlayedMatch run : stored.list()) {
                ((TextySetup) stored.matches.load(run.id()).join().header().setup())
                        .maze().chambers().stream()
                                .filter(room -> room.kind() == MazeMap.Kind.RIDDLE)
                                .forEach(room -> asked.add(room.content()));
            }
        }

        assertThat(asked).hasSize(38).doesNotHaveDuplicates();
    }

    /** A stored run is rebuilt from its seed, so its answers would meet other questions if this changed. */
    @Test
    void aSeedAlwaysAsksTheSameRiddles() {
        assertThat(TextySetup.generate(MazeOptions.ADVENTURE, Difficulty.NORMAL, 5, Packs.builtIn(), 7)
                        .maze()
                        .chambers())
                .filteredOn(room -> room.kind() == MazeMap.Kind.RIDDLE)
                .extracting(RoomContents::content)
                .containsExactly(25, 13, 21, 29);
    }

    @Test
    void theTerminalEndsWithTheStoryTheSeedAsTypedAndTheScore(@TempDir Path home) {
        String solution = Run.of(home, "", "texty", "solve", "--mode", "adventure", "--seed", "owl")
                .out();

        Run run = Run.of(home, solution, "texty", "--mode", "adventure", "--seed", "owl");

        assertThat(run.out()).contains("You saw").containsPattern("Seed owl\nScore: [1-9]\\d+\nResult: won\n$");
    }

    private static Optional<Sight.Foe> foe(Session run) {
        return run.match.engine().sight().occupant().map(Sight.Foe.class::cast);
    }

    private static Monster beast(Trait trait) {
        return new Monster("beast", 60, 4, "blob", "", List.of(trait));
    }

    private static Item weapon(String name, WeaponStyle style) {
        return new Item(name, 3, Item.Kind.WEAPON, "", style);
    }

    private static Session meet(List<Item> kit, Monster monster, long luck) {
        Session run =
                new Session(corridor(kit, MazeMap.Kind.MONSTER, monster, List.of(Dungeons.COAT, Dungeons.KEY), luck));
        run.type("forward");
        return run;
    }

    /** The start, one room of this kind, and the same monster as guardian. Any lock wants the first of the kit. */
    private static TextySetup corridor(
            List<Item> kit, MazeMap.Kind kind, Monster monster, List<Item> reward, long luck) {
        List<Item> items = Stream.concat(kit.stream(), reward.stream()).toList();
        List<Integer> places = IntStream.range(0, items.size()).boxed().toList();
        List<RoomContents> rooms =
                new ArrayList<>(Collections.nCopies(9, new RoomContents(MazeMap.Kind.MONSTER, 0, List.of(), 0, false)));
        rooms.set(0, new RoomContents(MazeMap.Kind.EMPTY, 0, places.subList(0, kit.size()), 0, false));
        rooms.set(1, new RoomContents(kind, 0, places.subList(kit.size(), items.size()), 0, false));
        FloorPlan plan = new FloorPlan(3, List.of(2, 10, 8, 0, 0, 0, 0, 0, 0), 0, 2);
        return new TextySetup(
                Difficulty.NORMAL,
                Dungeons.PACK,
                new Maze(plan, rooms, List.of(monster), items, luck),
                Marking.LATEST,
                MazeOptions.ADVENTURE);
    }
}
