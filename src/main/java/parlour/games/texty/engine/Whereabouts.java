package parlour.games.texty.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The maze's rooms as they are now, where the hero stands in them, and the way that they came. */
final class Whereabouts {
    private final FloorPlan plan;
    private final List<RoomState> rooms;
    private final List<Integer> route = new ArrayList<>();
    private int room;
    private int heading;

    Whereabouts(TextySetup setup) {
        plan = setup.maze().plan();
        rooms = IntStream.range(0, plan.doors().size())
                .mapToObj(each -> new RoomState(setup, each))
                .toList();
        heading = plan.firstHeading();
        enter(plan.start());
    }

    Whereabouts(Whereabouts other) {
        plan = other.plan;
        rooms = other.rooms.stream().map(RoomState::new).toList();
        route.addAll(other.route);
        room = other.room;
        heading = other.heading;
    }

    int room() {
        return room;
    }

    RoomState here() {
        return rooms.get(room);
    }

    /** In the order in which they were first entered. */
    Stream<RoomState> visited() {
        return route.stream().distinct().map(rooms::get);
    }

    boolean leadsOut(Way way) {
        return room == plan.exit() && way == Way.FORWARD;
    }

    Sight sight() {
        Set<Way> doors = EnumSet.noneOf(Way.class);
        Stream.of(Way.values())
                .filter(way -> plan.door(room, toward(way)) || leadsOut(way))
                .forEach(doors::add);
        return new Sight(room, doors, room == plan.exit(), here().occupant(), List.copyOf(here().floor), here().chalk);
    }

    /** The rooms behind the doors here. */
    Map<Way, MazeMap.Cell> beyond() {
        Map<Way, MazeMap.Cell> beyond = new EnumMap<>(Way.class);
        Stream.of(Way.values())
                .filter(way -> plan.door(room, toward(way)))
                .forEach(way -> beyond.put(way, cell(plan.next(room, toward(way)))));
        return beyond;
    }

    MazeMap chart() {
        return new MazeMap(
                plan.size(),
                IntStream.range(0, rooms.size()).mapToObj(this::cell).toList(),
                room,
                heading,
                List.copyOf(route));
    }

    void walk(Way way) {
        heading = toward(way);
        enter(plan.next(room, heading));
    }

    /** The shortest way to a room that passes only through rooms that are seen and clear. Empty if there is none. */
    Optional<List<Way>> wayTo(String label) {
        int target = MazeMap.roomAt(label, plan.size()).orElse(room);
        Map<Integer, Integer> enteredBy = new TreeMap<>(Map.of(room, heading));
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(room)); !queue.isEmpty(); ) {
            int from = queue.remove();
            for (int toward = 0; toward < 4; toward++) {
                if (canLeave(from, toward) && enteredBy.putIfAbsent(plan.next(from, toward), toward) == null) {
                    queue.add(plan.next(from, toward));
                }
            }
        }
        if (target == room || !enteredBy.containsKey(target)) {
            return Optional.empty();
        }
        Deque<Way> ways = new ArrayDeque<>();
        for (int at = target; at != room; ) {
            int toward = enteredBy.getOrDefault(at, 0);
            at = plan.next(at, (toward + 2) % 4);
            ways.addFirst(Way.turning(toward - enteredBy.getOrDefault(at, 0)));
        }
        return Optional.of(List.copyOf(ways));
    }

    private boolean canLeave(int from, int toward) {
        RoomState state = rooms.get(from);
        return plan.door(from, toward)
                && state.visited
                && (!state.barred() || (from == room && toward == toward(Way.BACK)));
    }

    private MazeMap.Cell cell(int each) {
        RoomState state = rooms.get(each);
        boolean known = state.visited
                || IntStream.range(0, 4)
                        .anyMatch(toward -> plan.door(each, toward) && rooms.get(plan.next(each, toward)).visited);
        return new MazeMap.Cell(
                plan.door(each, 1),
                plan.door(each, 2),
                state.chamber.kind(),
                state.visited,
                each == plan.start(),
                each == plan.exit(),
                known,
                state.chamber.optional(),
                state.occupant(),
                state.chalk);
    }

    private int toward(Way way) {
        return (heading + way.turns) % 4;
    }

    private void enter(int next) {
        room = next;
        here().visited = true;
        route.add(next);
    }
}
