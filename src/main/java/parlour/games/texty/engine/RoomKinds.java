package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;

/** Decides what kind each room of a maze is. */
final class RoomKinds {
    private RoomKinds() {}

    /** The classic shares, dealt from a pile so that even one maze comes close to them. */
    static List<MazeMap.Kind> classic(FloorPlan plan, Rng rng) {
        int rooms = plan.doors().size();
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
        return deal(plan, pile, rng);
    }

    /** Three fifths are monsters and a tenth are locks, before any become riddles. */
    static List<MazeMap.Kind> adventure(FloorPlan plan, Rng rng) {
        int rooms = plan.doors().size();
        List<MazeMap.Kind> pile = new ArrayList<>(Collections.nCopies(rooms * 3 / 5 - 1, MazeMap.Kind.MONSTER));
        pile.addAll(Collections.nCopies((rooms + 5) / 10, MazeMap.Kind.LOCKED));
        pile.addAll(Collections.nCopies(rooms - 2 - pile.size(), MazeMap.Kind.EMPTY));
        return deal(plan, pile, rng);
    }

    /** With just this many riddles. The first room and then the guardian's take one only if all the others have. */
    static List<MazeMap.Kind> withRiddles(List<MazeMap.Kind> kinds, int riddles, FloorPlan plan, Rng rng) {
        ShuffleBag bag = new ShuffleBag(kinds.size(), rng);
        List<Integer> rooms = Stream.generate(bag::deal)
                .limit(kinds.size())
                .sorted(Comparator.comparingInt(room -> room == plan.exit()
                        ? 3
                        : room == plan.start() ? 2 : kinds.get(room) == MazeMap.Kind.RIDDLE ? 0 : 1))
                .toList();
        List<MazeMap.Kind> changed = new ArrayList<>(kinds);
        changed.replaceAll(kind -> kind == MazeMap.Kind.RIDDLE ? MazeMap.Kind.EMPTY : kind);
        rooms.subList(0, riddles).forEach(room -> changed.set(room, MazeMap.Kind.RIDDLE));
        return changed;
    }

    private static List<MazeMap.Kind> deal(FloorPlan plan, List<MazeMap.Kind> pile, Rng rng) {
        ShuffleBag deck = new ShuffleBag(pile.size(), rng);
        return IntStream.range(0, plan.doors().size())
                .mapToObj(room -> room == plan.start()
                        ? MazeMap.Kind.EMPTY
                        : room == plan.exit() ? MazeMap.Kind.MONSTER : pile.get(deck.deal()))
                .toList();
    }
}
