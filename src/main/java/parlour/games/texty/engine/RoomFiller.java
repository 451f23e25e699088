package parlour.games.texty.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    private final MazeDraft draft;
    private Hero standIn = new Hero();

    /** {@code riddleCount} is null for the classic share. */
    RoomFiller(FloorPlan plan, Pack pack, Difficulty difficulty, @Nullable Integer riddleCount, Rng rng) {
        this.plan = plan;
        this.rng = rng;
        this.difficulty = difficulty;
        luck = rng.nextLong();
        treasury = new ItemChooser(pack, List.of(ItemChooser.MAP), rng);
        bestiary = Monster.weakestFirst(pack.monsters().stream().map(difficulty::scale));
        riddles = new ShuffleBag(pack.riddles().size(), rng);
        texts = new ShuffleBag(pack.rooms().size(), rng);
        List<MazeMap.Kind> kinds = RoomKinds.classic(plan, rng);
        draft = new MazeDraft(plan, riddleCount == null ? kinds : RoomKinds.withRiddles(kinds, riddleCount, plan, rng));
    }

    Maze maze() {
        for (int room : draft.possibleLairs()) {
            if (rng.below(OPTIONAL_ONE_IN) == 0) {
                draft.makeOptional(room);
                draft.putMonster(room, bestiary.get(ItemChooser.tier(bestiary.size(), 100, rng)));
                treasury.any(100).ifPresent(item -> draft.putLoot(room, item));
            }
        }
        draft.tour().forEach(this::furnish);
        if (draft.kind(plan.exit()) == MazeMap.Kind.RIDDLE) {
            draft.putRiddle(plan.exit(), riddles.deal());
        } else {
            placeMonster(plan.exit(), bestiary.size() - 1);
        }
        draft.putLoot(draft.passed.get(rng.below((draft.passed.size() + 1) / 2)), ItemChooser.MAP);
        return draft.finish(texts, luck);
    }

    private void furnish(int room) {
        int depth = draft.depth(room);
        MazeMap.Kind kind = draft.kind(room);
        if (kind == MazeMap.Kind.MONSTER) {
            placeMonster(room, ItemChooser.tier(bestiary.size(), depth * difficulty.reach / 100, rng));
        } else if (kind == MazeMap.Kind.RIDDLE) {
            draft.putRiddle(room, riddles.deal());
        } else if (kind == MazeMap.Kind.LOCKED) {
            draft.putLock(room, treasury.newKey(), rng);
        }
        reward(room, kind, depth).ifPresent(item -> {
            draft.putLoot(room, item);
            standIn.carry(item);
        });
        for (Optional<Move> move = Tactics.prepare(standIn); move.isPresent(); move = Tactics.prepare(standIn)) {
            standIn.use(move.get().what());
        }
        standIn.travelLight();
        draft.passed.add(room);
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
            Monster monster = tier >= 0 ? bestiary.get(tier) : bestiary.get(0).feeble();
            Hero after = standIn.copy();
            if (!Blows.beyond(monster, after.power())
                    && new ClassicFight(monster, luck, room, false)
                            .survivedBy(after, Tactics::fight, Integer.MAX_VALUE)) {
                standIn = after;
                draft.putMonster(room, monster);
                return;
            }
        }
    }
}
