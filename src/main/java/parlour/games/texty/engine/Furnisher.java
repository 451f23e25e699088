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
final class Furnisher {
    private static final int OPTIONAL_ONE_IN = 3;

    private final Plan plan;
    private final Rng rng;
    private final long luck;
    private final Difficulty difficulty;
    private final Treasury treasury;
    private final List<Monster> bestiary;
    private final Deck riddles;
    private final Deck texts;
    private final int[] distance;
    private final List<Chart.Kind> kinds;
    private final Map<Monster, Integer> monsters = new LinkedHashMap<>();
    private final Map<Item, Integer> items = new LinkedHashMap<>();
    private final List<List<Item>> loot;
    private final int[] content;
    private final boolean[] optional;
    private final List<Integer> passed = new ArrayList<>();
    private Hero standIn = new Hero();

    Furnisher(Plan plan, Pack pack, Difficulty difficulty, Rng rng) {
        this.plan = plan;
        this.rng = rng;
        this.difficulty = difficulty;
        luck = rng.nextLong();
        treasury = new Treasury(pack, rng);
        bestiary = pack.monsters().stream()
                .map(difficulty::scale)
                .sorted(Comparator.comparingLong(monster -> (long) monster.hp() * (monster.attack() + 1)))
                .toList();
        riddles = new Deck(pack.riddles().size(), rng);
        texts = new Deck(pack.rooms().size(), rng);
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
            if (kinds.get(room) == Chart.Kind.MONSTER
                    && room != plan.exit()
                    && plan.deadEnd(room)
                    && rng.below(OPTIONAL_ONE_IN) == 0) {
                optional[room] = true;
                content[room] = index(monsters, bestiary.get(Treasury.tier(bestiary.size(), 100, rng)));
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
        loot.get(passed.get(rng.below((passed.size() + 1) / 2))).add(Treasury.MAP);
        List<Chamber> chambers = IntStream.range(0, distance.length)
                .mapToObj(each -> new Chamber(
                        kinds.get(each),
                        content[each],
                        loot.get(each).stream().map(item -> index(items, item)).toList(),
                        texts.deal(),
                        optional[each]))
                .toList();
        return new Maze(plan, chambers, List.copyOf(monsters.keySet()), List.copyOf(items.keySet()), luck);
    }

    /** The classic shares, dealt from a pile so that even one maze comes close to them. */
    private List<Chart.Kind> dealKinds() {
        int rooms = distance.length;
        int offset = rng.below(16);
        List<Chart.Kind> pile = new ArrayList<>();
        for (int i = 0; i < rooms; i++) {
            int sixteenth = (16 * i + offset) / rooms;
            pile.add(
                    sixteenth < 4
                            ? Chart.Kind.LOCKED
                            : sixteenth < 10
                                    ? Chart.Kind.MONSTER
                                    : sixteenth < 13 ? Chart.Kind.RIDDLE : Chart.Kind.EMPTY);
        }
        pile.remove(Chart.Kind.EMPTY);
        pile.remove(Chart.Kind.MONSTER);
        Deck deck = new Deck(pile.size(), rng);
        return IntStream.range(0, rooms)
                .mapToObj(room -> room == plan.start()
                        ? Chart.Kind.EMPTY
                        : room == plan.exit() ? Chart.Kind.MONSTER : pile.get(deck.deal()))
                .toList();
    }

    private void furnish(int room) {
        int depth = 100 * distance[room] / distance[plan.exit()];
        Chart.Kind kind = kinds.get(room);
        if (kind == Chart.Kind.MONSTER) {
            placeMonster(room, Treasury.tier(bestiary.size(), depth * difficulty.reach / 100, rng));
        } else if (kind == Chart.Kind.RIDDLE) {
            content[room] = riddles.deal();
        } else if (kind == Chart.Kind.LOCKED) {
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

    private Optional<Item> reward(int room, Chart.Kind kind, int depth) {
        if (room == plan.start()) {
            return treasury.at(Item.Kind.WEAPON, 0);
        }
        if (kind == Chart.Kind.EMPTY && rng.below(2) == 0) {
            return Optional.empty();
        }

        boolean struggling = standIn.hp() < standIn.maxHp() / 3;
        return struggling
                ? treasury.at(Item.Kind.POTION, depth).or(() -> treasury.any(depth))
                : treasury.any(kind == Chart.Kind.LOCKED ? depth + 20 : depth);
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
