package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;

/**
 * Fills a floor plan so that it can be won by construction. It walks the plan's tour with a stand-in hero: each key goes
 * into a room already passed, and each monster is one that the stand-in, as they then are, really beats.
 */
final class RoomFiller {
    private static final int OPTIONAL_ONE_IN = 3;

    private final FloorPlan plan;
    private final Rng rng;
    private final long luck;
    private final Difficulty difficulty;
    private final ItemChooser treasury;
    private final List<Monster> bestiary;
    private final ShuffleBag riddles;
    private final ShuffleBag texts;
    private final int[] distance;
    private final List<MazeMap.Kind> kinds;
    private final Map<Monster, Integer> monsters = new LinkedHashMap<>();
    private final Map<Item, Integer> items = new LinkedHashMap<>();
    private final List<List<Item>> loot;
    private final int[] content;
    private final boolean[] optional;
    private final List<Integer> passed = new ArrayList<>();
    private Hero standIn = new Hero();

    RoomFiller(FloorPlan plan, Pack pack, Difficulty difficulty, Rng rng) {
        this.plan = plan;
        this.rng = rng;
        this.difficulty = difficulty;
        luck = rng.nextLong();
        treasury = new ItemChooser(pack, rng);
        bestiary = pack.monsters().stream()
                .map(difficulty::scale)
                .sorted(Comparator.comparingLong(monster -> (long) monster.hp() * (monster.attack() + 1)))
                .toList();
        riddles = new ShuffleBag(pack.riddles().size(), rng);
        texts = new ShuffleBag(pack.rooms().size(), rng);
        distance = plan.distances(plan.start());
        kinds = dealKinds();
        loot = Stream.<List<Item>>generate(ArrayList::new)
                .limit(distance.length)
                .toList();
        content = new int[distance.length];
        optional = new boolean[distance.length];
    }

    Maze maze() {
        for (int room = 0; room < distance.length; room++) {
            if (kinds.get(room) == MazeMap.Kind.MONSTER
                    && room != plan.exit()
                    && plan.deadEnd(room)
                    && rng.below(OPTIONAL_ONE_IN) == 0) {
                optional[room] = true;
                content[room] = index(monsters, bestiary.get(ItemChooser.tier(bestiary.size(), 100, rng)));
                treasury.any(100).ifPresent(loot.get(room)::add);
            }
        }
        boolean[] furnished = new boolean[distance.length];
        int room = plan.start();
        furnish(room);
        furnished[room] = true;
        for (int heading : plan.tour(shunned -> optional[shunned])) {
            room = plan.next(room, heading);
            if (!furnished[room]) {
                furnished[room] = true;
                furnish(room);
            }
        }
        placeMonster(plan.exit(), bestiary.size() - 1);
        loot.get(passed.get(rng.below((passed.size() + 1) / 2))).add(ItemChooser.MAP);
        List<RoomContents> chambers = IntStream.range(0, distance.length)
                .mapToObj(each -> new RoomContents(
                        kinds.get(each),
                        content[each],
                        loot.get(each).stream().map(item -> index(items, item)).toList(),
                        texts.deal(),
                        optional[each]))
                .toList();
        return new Maze(plan, chambers, List.copyOf(monsters.keySet()), List.copyOf(items.keySet()), luck);
    }

    /** The classic shares, dealt from a pile so that even one maze comes close to them. */
    private List<MazeMap.Kind> dealKinds() {
        int rooms = distance.length;
        int offset = rng.below(16);
        List<MazeMap.Kind> pile = new ArrayList<>();
        for (int i = 0; i < rooms; i++) {
            int sixteenth = (16 * i + offset) / rooms;
            pile.add(
                    sixteenth < 4
                            ? MazeMap.Kind.LOCKED
                            : sixteenth < 10
                                    ? MazeMap.Kind.MONSTER
                                    : sixteenth < 13 ? MazeMap.Kind.RIDDLE : MazeMap.Kind.EMPTY);
        }
        pile.remove(MazeMap.Kind.EMPTY);
        pile.remove(MazeMap.Kind.MONSTER);
        ShuffleBag deck = new ShuffleBag(pile.size(), rng);
        return IntStream.range(0, rooms)
                .mapToObj(room -> room == plan.start()
                        ? MazeMap.Kind.EMPTY
                        : room == plan.exit() ? MazeMap.Kind.MONSTER : pile.get(deck.deal()))
                .toList();
    }

    private void furnish(int room) {
        int depth = 100 * distance[room] / distance[plan.exit()];
        MazeMap.Kind kind = kinds.get(room);
        if (kind == MazeMap.Kind.MONSTER) {
            placeMonster(room, ItemChooser.tier(bestiary.size(), depth * difficulty.reach / 100, rng));
        } else if (kind == MazeMap.Kind.RIDDLE) {
            content[room] = riddles.deal();
        } else if (kind == MazeMap.Kind.LOCKED) {
            Item key = treasury.newKey();
            content[room] = index(items, key);
            // Not far back, so that a large maze is not a long commute.
            loot.get(passed.get(passed.size() - 1 - rng.below(Math.min(passed.size(), 10))))
                    .add(key);
        }
        reward(room, kind, depth).ifPresent(item -> {
            loot.get(room).add(item);
            standIn.carry(item);
        });
        for (Optional<Move> move = Tactics.prepare(standIn); move.isPresent(); move = Tactics.prepare(standIn)) {
            standIn.use(move.get().what());
        }
        standIn.travelLight();
        passed.add(room);
    }

    private Optional<Item> reward(int room, MazeMap.Kind kind, int depth) {
        if (room == plan.start()) {
            return treasury.at(Item.Kind.WEAPON, 0);
        }
        if (kind == MazeMap.Kind.EMPTY && rng.below(2) == 0) {
            return Optional.empty();
        }

        boolean struggling = standIn.hp() < standIn.maxHp() / 3;
        return struggling
                ? treasury.at(Item.Kind.POTION, depth).or(() -> treasury.any(depth))
                : treasury.any(kind == MazeMap.Kind.LOCKED ? depth + 20 : depth);
    }

    /** The strongest monster up to {@code wanted} that the stand-in survives, or else one that a single blow fells. */
    private void placeMonster(int room, int wanted) {
        for (int tier = wanted; ; tier--) {
            Monster weakest = bestiary.get(0);
            Monster monster = tier >= 0
                    ? bestiary.get(tier)
                    : new Monster(weakest.name(), 1, 0, weakest.sprite(), weakest.description());
            Hero after = standIn.copy();
            if (wins(after, new Fight(monster, luck, room, false))) {
                standIn = after;
                content[room] = index(monsters, monster);
                return;
            }
        }
    }

    private static boolean wins(Hero hero, Fight fight) {
        if (Blows.beyond(fight.foe().monster(), hero.power())) {
            return false;
        }
        while (hero.hp() > 0 && !fight.won()) {
            Move move = Tactics.fight(hero, fight.foe());
            if (move.verb() == Move.Verb.USE) {
                hero.use(move.what());
            }
            fight.exchange(hero, move.verb(), event -> {});
        }
        return fight.won();
    }

    private static <T> int index(Map<T, Integer> known, T value) {
        known.putIfAbsent(value, known.size());
        return known.getOrDefault(value, 0);
    }
}
