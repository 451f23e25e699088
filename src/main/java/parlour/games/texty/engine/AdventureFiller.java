package parlour.games.texty.engine;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.core.Rng;

/** Fills a floor plan for Adventure. As in {@link RoomFiller}, a stand-in walks it, and so shows that it can be won. */
final class AdventureFiller {
    /** A fight that takes longer is no fun, whoever would win it. */
    private static final int MOST_TURNS = 60;

    private static final int GUARDIAN_PHASES = 3;
    private static final int ROOMS_PER_LAIR = 12;

    /** How much deeper than its room a lair's monster and treasure are, in percent. */
    private static final int LAIR_DEPTH = 40;

    private final FloorPlan plan;
    private final Difficulty difficulty;
    private final Rng rng;
    private final long luck;
    private final ItemChooser treasury;
    private final List<Monster> bestiary;
    private final Iterator<Integer> riddles;
    private final ShuffleBag texts;
    private final MazeDraft draft;
    private final Set<Monster> met = new LinkedHashSet<>();
    private Hero standIn = new Hero();

    /** {@code riddles} are the places in the pack of those to ask. */
    AdventureFiller(FloorPlan plan, Pack pack, Difficulty difficulty, List<Integer> riddles, Rng rng) {
        this.plan = plan;
        this.difficulty = difficulty;
        this.rng = rng;
        this.riddles = riddles.iterator();
        luck = rng.nextLong();
        treasury =
                new ItemChooser(pack, Stream.of(Tool.values()).map(Tool::item).toList(), rng);
        bestiary = Monster.weakestFirst(pack.monsters().stream().map(difficulty::scaleForAdventure));
        texts = new ShuffleBag(pack.rooms().size(), rng);
        draft = new MazeDraft(plan, RoomKinds.withRiddles(RoomKinds.adventure(plan, rng), riddles.size(), plan, rng));
    }

    Maze maze() {
        draft.possibleLairs().stream()
                .limit(plan.doors().size() / ROOMS_PER_LAIR + 1)
                .forEach(this::makeLair);
        draft.tour().forEach(this::furnish);
        if (draft.kind(plan.exit()) == MazeMap.Kind.RIDDLE) {
            draft.putRiddle(plan.exit(), riddles.next());
        } else {
            List<Trait> later = Stream.generate(() -> rng.pick(List.of(Trait.values())))
                    .filter(trait -> !trait.runs())
                    .distinct()
                    .limit(GUARDIAN_PHASES + 1L)
                    .toList();
            placeMonster(plan.exit(), bestiary.size() - 1 - rng.below(Math.min(3, bestiary.size())), later);
        }
        return draft.finish(texts, luck);
    }

    private void makeLair(int room) {
        int depth = draft.depth(room) + LAIR_DEPTH;
        draft.makeOptional(room);
        draft.putMonster(room, bestiary.get(ItemChooser.tier(bestiary.size(), depth, rng)));
        treasury.at(rng.below(3) == 0 ? Item.Kind.ARMOUR : Item.Kind.WEAPON, depth + LAIR_DEPTH)
                .ifPresent(item -> draft.putLoot(room, item));
        treasury.at(Item.Kind.POTION, 100).ifPresent(item -> draft.putLoot(room, item));
    }

    private void furnish(int room) {
        MazeMap.Kind kind = draft.kind(room);
        int depth = draft.depth(room);
        boolean paid = true;
        if (kind == MazeMap.Kind.MONSTER) {
            paid = placeMonster(room, freshTier(depth), List.of());
        } else if (kind == MazeMap.Kind.RIDDLE) {
            draft.putRiddle(room, riddles.next());
        } else if (kind == MazeMap.Kind.LOCKED) {
            draft.putLock(room, treasury.newKey(), rng);
        }
        for (Item item : rewards(room, kind, depth)) {
            draft.putLoot(room, item);
            if (paid) {
                standIn.receive(item, event -> {});
            }
        }
        for (Optional<Move> move = Tactics.mend(standIn); move.isPresent(); move = Tactics.mend(standIn)) {
            standIn.use(move.get().what());
        }
        draft.passed.add(room);
    }

    /** Near its depth, and if a few tries find one, a monster that this maze has not had yet. */
    private int freshTier(int depth) {
        int tier = 0;
        for (int tries = 0; tries == 0 || (tries < 4 && met.contains(bestiary.get(tier))); tries++) {
            tier = ItemChooser.tier(bestiary.size(), depth * difficulty.adventureReach / 100, rng);
        }
        return tier;
    }

    /** The hero sets out with two weapons, so that the first fight has a choice in it. */
    private List<Item> rewards(int room, MazeMap.Kind kind, int depth) {
        if (room == plan.start()) {
            Optional<Item> first = treasury.at(Item.Kind.WEAPON, 0);
            return Stream.of(first, treasury.otherWeapon(first.map(Item::style), 10), Optional.of(anyTool()))
                    .flatMap(Optional::stream)
                    .toList();
        }
        return switch (kind) {
            case EMPTY -> rng.below(2) == 0 ? List.of() : List.of(supply(depth));
            case MONSTER ->
                List.of(gear(depth + 10).filter(item -> rng.below(5) < 3).orElseGet(() -> supply(depth)));
            case RIDDLE ->
                List.of(gear(depth + 20).filter(item -> rng.below(3) == 0).orElseGet(() -> supply(depth)));
            case LOCKED ->
                Stream.concat(gear(depth + 30).stream(), Stream.of(supply(depth)))
                        .toList();
        };
    }

    /** Something that the stand-in has no equal of. */
    private Optional<Item> gear(int depth) {
        return Stream.generate(() -> treasury.at(rng.below(4) == 0 ? Item.Kind.ARMOUR : Item.Kind.WEAPON, depth))
                .limit(4)
                .flatMap(Optional::stream)
                .filter(standIn::lacks)
                .findFirst();
    }

    private Item supply(int depth) {
        return treasury.at(Item.Kind.POTION, depth)
                .filter(potion -> rng.below(2) == 0)
                .orElseGet(this::anyTool);
    }

    /** One that answers some monster of this pack. */
    private Item anyTool() {
        List<Trait> traits = rng.pick(bestiary).phases();
        return (traits.isEmpty() ? Tool.OIL : traits.get(0).tool()).item();
    }

    /**
     * The strongest monster up to {@code wanted} that the stand-in survives, or else one that a single blow fells. Says
     * whether it was slain, as opposed to running off with its prize.
     *
     * @param later traits for a guardian to turn to; none for any other monster
     */
    private boolean placeMonster(int room, int wanted, List<Trait> later) {
        for (int tier = wanted; ; tier--) {
            Monster monster = tier < 0
                    ? bestiary.get(0).feeble()
                    : later.isEmpty() ? bestiary.get(tier) : asGuardian(bestiary.get(tier), later);
            Hero after = standIn.copy();
            Fight fight = new AdventureFight(monster, luck, room, room == plan.exit());
            if (fight.survivedBy(after, AdventureTactics::fight, MOST_TURNS)) {
                standIn = after;
                met.add(monster);
                draft.putMonster(room, monster);
                return fight.won();
            }
        }
    }

    private static Monster asGuardian(Monster monster, List<Trait> later) {
        List<Trait> phases = Stream.concat(monster.phases().stream().filter(trait -> !trait.runs()), later.stream())
                .distinct()
                .limit(GUARDIAN_PHASES)
                .toList();
        return monster.withStrength(2 * monster.hp(), monster.attack()).withTraits(phases);
    }
}
