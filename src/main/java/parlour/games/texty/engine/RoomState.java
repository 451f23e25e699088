package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One room as it is now. */
final class RoomState {
    private final boolean adventure;
    final RoomContents chamber;
    final List<Item> floor = new ArrayList<>();
    final @Nullable Fight fight;
    final @Nullable Riddle riddle;
    final @Nullable Item key;

    /** The reward, until it is paid: once. */
    final List<Item> held = new ArrayList<>();

    final List<String> answers = new ArrayList<>();
    int hints;
    boolean betOn;
    int lostOnBet;
    boolean givenUp;
    boolean cleared;
    boolean visited;
    String chalk = "";

    RoomState(TextySetup setup, int room) {
        adventure = setup.mode() == TextyMode.ADVENTURE;
        Maze maze = setup.maze();
        chamber = maze.chambers().get(room);
        MazeMap.Kind kind = chamber.kind();
        fight = kind == MazeMap.Kind.MONSTER ? fightIn(setup, room) : null;
        riddle = kind == MazeMap.Kind.RIDDLE ? setup.pack().riddles().get(chamber.content()) : null;
        key = kind == MazeMap.Kind.LOCKED ? maze.items().get(chamber.content()) : null;
        cleared = kind == MazeMap.Kind.EMPTY;
        chamber.loot().stream().map(maze.items()::get).forEach((cleared ? floor : held)::add);
    }

    RoomState(RoomState other) {
        chamber = other.chamber;
        floor.addAll(other.floor);
        fight = other.fight == null ? null : other.fight.copy();
        adventure = other.adventure;
        betOn = other.betOn;
        lostOnBet = other.lostOnBet;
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

    /** What a maze may not be winnable without: a key, and in Classic a weapon too. And Classic's one map. */
    List<Item> needed() {
        return held.stream()
                .filter(item -> adventure
                        ? item.kind() == Item.Kind.KEY
                        : item.kind() != Item.Kind.POTION && item.kind() != Item.Kind.ARMOUR)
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

    private static Fight fightIn(TextySetup setup, int room) {
        Maze maze = setup.maze();
        Monster monster = maze.monsters().get(maze.chambers().get(room).content());
        boolean guardian = room == maze.plan().exit();
        return setup.mode() == TextyMode.ADVENTURE
                ? new AdventureFight(monster, maze.luck(), room, guardian)
                : new ClassicFight(monster, maze.luck(), room, guardian);
    }
}
