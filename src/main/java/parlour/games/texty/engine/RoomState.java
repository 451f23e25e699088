package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One room as it is now. */
final class RoomState {
    final RoomContents chamber;
    final List<Item> floor = new ArrayList<>();
    final @Nullable Fight fight;
    final @Nullable Riddle riddle;
    final @Nullable Item key;

    /** The reward, until it is paid: once. */
    final List<Item> held = new ArrayList<>();

    final List<String> answers = new ArrayList<>();
    int hints;
    boolean givenUp;
    boolean cleared;
    boolean visited;
    String chalk = "";

    RoomState(TextySetup setup, int room) {
        Maze maze = setup.maze();
        chamber = maze.chambers().get(room);
        MazeMap.Kind kind = chamber.kind();
        fight = kind == MazeMap.Kind.MONSTER
                ? new Fight(
                        maze.monsters().get(chamber.content()),
                        maze.luck(),
                        room,
                        room == maze.plan().exit())
                : null;
        riddle = kind == MazeMap.Kind.RIDDLE ? setup.pack().riddles().get(chamber.content()) : null;
        key = kind == MazeMap.Kind.LOCKED ? maze.items().get(chamber.content()) : null;
        cleared = kind == MazeMap.Kind.EMPTY;
        chamber.loot().stream().map(maze.items()::get).forEach((cleared ? floor : held)::add);
    }

    RoomState(RoomState other) {
        chamber = other.chamber;
        floor.addAll(other.floor);
        fight = other.fight == null ? null : new Fight(other.fight);
        riddle = other.riddle;
        key = other.key;
        held.addAll(other.held);
        answers.addAll(other.answers);
        hints = other.hints;
        givenUp = other.givenUp;
        cleared = other.cleared;
        visited = other.visited;
        chalk = other.chalk;
    }

    Optional<Fight> fight() {
        return Optional.ofNullable(cleared ? null : fight);
    }

    Optional<Riddle> riddle() {
        return Optional.ofNullable(cleared ? null : riddle);
    }

    Optional<AskedRiddle> asked() {
        AskedRiddle.State state =
                givenUp ? AskedRiddle.State.GIVEN_UP : cleared ? AskedRiddle.State.SOLVED : AskedRiddle.State.OPEN;
        return Optional.ofNullable(riddle).map(each -> new AskedRiddle(each.question(), answers, hints, state));
    }

    Optional<Item> lock() {
        return Optional.ofNullable(cleared ? null : key);
    }

    /** A monster or a lock bars every door but the one behind. The riddler does not. */
    boolean barred() {
        return !cleared && riddle == null;
    }

    /** What a maze may not be winnable without: a key, or the weapon that a monster on the way calls for. And its one map. */
    List<Item> needed() {
        return held.stream()
                .filter(item -> item.kind() != Item.Kind.POTION && item.kind() != Item.Kind.ARMOUR)
                .toList();
    }

    Optional<Sight.Occupant> occupant() {
        return fight().<Sight.Occupant>map(Fight::foe)
                .or(() -> riddle().map(open -> new Sight.Riddler(open.question(), !needed().isEmpty())))
                .or(() -> lock().map(Sight.Lock::new));
    }

    Optional<Item> onFloor(String name) {
        return floor.stream().filter(item -> item.name().equals(name)).findFirst();
    }
}
