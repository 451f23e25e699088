package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;

/** A maze while it is being furnished. */
final class MazeDraft {
    private final FloorPlan plan;
    private final List<MazeMap.Kind> kinds;
    private final Map<Monster, Integer> monsters = new LinkedHashMap<>();
    private final Map<Item, Integer> items = new LinkedHashMap<>();
    private final List<List<Item>> loot;
    private final int[] content;
    private final boolean[] optional;
    private final int[] distance;

    /** The rooms that the stand-in has been through, in order. */
    final List<Integer> passed = new ArrayList<>();

    MazeDraft(FloorPlan plan, List<MazeMap.Kind> kinds) {
        this.plan = plan;
        this.kinds = kinds;
        loot = Stream.<List<Item>>generate(ArrayList::new).limit(kinds.size()).toList();
        content = new int[kinds.size()];
        optional = new boolean[kinds.size()];
        distance = plan.distances(plan.start());
    }

    MazeMap.Kind kind(int room) {
        return kinds.get(room);
    }

    /** From 0 at the start to 100 at the exit. */
    int depth(int room) {
        return 100 * distance[room] / distance[plan.exit()];
    }

    /** The dead ends whose monsters no one has to fight. */
    List<Integer> possibleLairs() {
        return IntStream.range(0, kinds.size())
                .filter(room -> kind(room) == MazeMap.Kind.MONSTER && room != plan.exit() && plan.deadEnd(room))
                .boxed()
                .toList();
    }

    /** Every room but the optional ones and the exit, as the plan's tour first comes to them. */
    List<Integer> tour() {
        Set<Integer> rooms = new LinkedHashSet<>(List.of(plan.start()));
        int room = plan.start();
        for (int heading : plan.tour(shunned -> optional[shunned])) {
            room = plan.next(room, heading);
            rooms.add(room);
        }
        return List.copyOf(rooms);
    }

    void makeOptional(int room) {
        optional[room] = true;
    }

    void putMonster(int room, Monster monster) {
        content[room] = index(monsters, monster);
    }

    void putRiddle(int room, int riddle) {
        content[room] = riddle;
    }

    /** Its key goes into a room already passed: not far back, so that a large maze is not a long commute. */
    void putLock(int room, Item key, Rng rng) {
        content[room] = index(items, key);
        putLoot(passed.get(passed.size() - 1 - rng.below(Math.min(passed.size(), 10))), key);
    }

    void putLoot(int room, Item item) {
        loot.get(room).add(item);
    }

    Maze finish(ShuffleBag texts, long luck) {
        List<RoomContents> chambers = IntStream.range(0, kinds.size())
                .mapToObj(each -> new RoomContents(
                        kinds.get(each),
                        content[each],
                        loot.get(each).stream().map(item -> index(items, item)).toList(),
                        texts.deal(),
                        optional[each]))
                .toList();
        return new Maze(plan, chambers, List.copyOf(monsters.keySet()), List.copyOf(items.keySet()), luck);
    }

    private static <T> int index(Map<T, Integer> known, T value) {
        known.putIfAbsent(value, known.size());
        return known.getOrDefault(value, 0);
    }
}
