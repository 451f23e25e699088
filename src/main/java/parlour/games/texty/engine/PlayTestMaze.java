package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Rearranges a maze so that a chosen monster or riddle is behind its first door, for a pack's author to try. */
public final class PlayTestMaze {
    private PlayTestMaze() {}

    /** The first room holds the humblest gear with which a player could hope to meet it. */
    public static TextySetup facing(TextySetup setup, Monster monster) {
        Maze maze = setup.maze();
        Monster played = setup.pack().monsters().stream()
                .filter(each -> each.withTraits(null).equals(monster.withTraits(null)))
                .findFirst()
                .orElse(monster);
        Monster met = setup.mode() == TextyMode.ADVENTURE
                ? setup.difficulty().scaleForAdventure(played)
                : setup.difficulty().scale(played);
        List<Monster> monsters = new ArrayList<>(maze.monsters());
        monsters.add(met);
        return rearranged(setup, MazeMap.Kind.MONSTER, monsters.size() - 1, monsters, gearFor(met, setup.pack()));
    }

    public static TextySetup facing(TextySetup setup, Riddle riddle) {
        return rearranged(
                setup,
                MazeMap.Kind.RIDDLE,
                setup.pack().riddles().indexOf(riddle),
                setup.maze().monsters(),
                List.of());
    }

    /** Takes up what is in the first room and goes through its door, by ordinary moves. */
    public static void walkIn(TextyEngine engine, Consumer<Move> play) {
        if (!engine.adventure()) {
            play.accept(Move.of(Move.Verb.TAKE));
            for (Item item : List.copyOf(engine.hero().bag())) {
                if (engine.hero().isOutdoneBy(item)) {
                    play.accept(Move.use(item));
                }
            }
        }
        play.accept(new Move(Move.Verb.GO, Way.FORWARD.name()));
    }

    private static List<Item> gearFor(Monster monster, Pack pack) {
        List<Item> weapons = pack.items(Item.Kind.WEAPON);
        List<Item> armours = pack.items(Item.Kind.ARMOUR);
        List<Item> gear = List.of();
        for (int tier = 0; tier < weapons.size(); tier++) {
            int armour = (tier + 1) * armours.size() / weapons.size() - 1;
            gear = armour < 0 ? List.of(weapons.get(tier)) : List.of(weapons.get(tier), armours.get(armour));
            int protection = armour < 0 ? 0 : armours.get(armour).value();
            if (Blows.cost(monster, monster.hp(), weapons.get(tier).value(), protection) < Blows.HERO_HP / 2) {
                break;
            }
        }
        return gear;
    }

    private static TextySetup rearranged(
            TextySetup setup, MazeMap.Kind kind, int content, List<Monster> monsters, List<Item> gear) {
        Maze maze = setup.maze();
        FloorPlan plan = maze.plan();
        List<RoomContents> chambers = new ArrayList<>(maze.chambers());
        List<Item> items = new ArrayList<>(maze.items());
        RoomContents first = chambers.get(plan.start());
        List<Integer> floor = new ArrayList<>(first.loot());
        for (Item item : gear) {
            if (floor.stream().map(items::get).noneMatch(item::equals)) {
                floor.add(items.size());
                items.add(item);
            }
        }
        chambers.set(plan.start(), new RoomContents(first.kind(), first.content(), floor, first.text(), false));
        int ahead = plan.next(plan.start(), plan.firstHeading());
        chambers.set(
                ahead,
                new RoomContents(
                        kind,
                        content,
                        chambers.get(ahead).loot(),
                        chambers.get(ahead).text(),
                        false));
        return new TextySetup(
                setup.difficulty(),
                setup.pack(),
                new Maze(plan, chambers, monsters, items, maze.luck()),
                setup.marking(),
                setup.options());
    }
}
