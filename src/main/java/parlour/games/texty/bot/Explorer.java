package parlour.games.texty.bot;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Way;

/**
 * A scripted player that sees only what a person sees, and keeps its bearings by counting doors and turns.
 */
public final class Explorer {
    /** Its own coordinates are x and y packed into one number, wide enough for any maze. */
    private static final List<Integer> STEPS = List.of(-100, 1, 100, -1);

    private final PlayStyle style;
    private final Function<String, Optional<String>> answers;
    private final Map<Integer, List<Integer>> doors = new TreeMap<>();
    private final Map<Integer, Sight.Occupant> obstacles = new TreeMap<>();
    private int at;
    private int heading;
    private boolean nowhereElse;

    /** {@code answers} gives the answer to each question that it knows. */
    public Explorer(PlayStyle style, Function<String, Optional<String>> answers) {
        this.style = style;
        this.answers = answers;
    }

    /** Empty if it can think of nothing more to do. */
    public Optional<Move> next(Sight sight, Hero hero) {
        doors.computeIfAbsent(
                at,
                room -> sight.doors().stream()
                        .map(way -> (heading + way.turns()) % 4)
                        .toList());
        obstacles.remove(at);
        if (sight.occupant().isPresent()) {
            return Optional.of(face(sight.occupant().get(), hero));
        }
        nowhereElse = false;
        if (sight.wayOut()) {
            return Optional.of(Move.go(Way.FORWARD));
        }
        if (!sight.floor().isEmpty()) {
            return Optional.of(Move.of(Move.Verb.TAKE));
        }
        return style.prepare(hero).or(() -> explore(hero));
    }

    private Move face(Sight.Occupant occupant, Hero hero) {
        if (occupant instanceof Sight.Riddler riddler) {
            return answers.apply(riddler.question())
                    .map(answer -> Move.saying(Move.Verb.ANSWER, answer))
                    .orElse(Move.of(Move.Verb.GIVE_UP));
        }
        if (occupant instanceof Sight.Foe foe) {
            if (style == PlayStyle.RECKLESS
                    || nowhereElse
                    || foe.begun()
                    || foe.hp() < foe.monster().hp()
                    || inviting(foe, hero)) {
                return style.fight(hero, foe);
            }
        } else if (inviting(occupant, hero)) {
            return Move.of(Move.Verb.UNLOCK);
        }
        obstacles.put(at, occupant);
        return step((heading + 2) % 4);
    }

    /** The guardian is left for last, when there is nothing more to gain. */
    private boolean inviting(Sight.Occupant occupant, Hero hero) {
        if (occupant instanceof Sight.Foe foe) {
            return !foe.guardian() && style.cost(hero, foe) < hero.hp() * 2 / 3;
        }
        return occupant instanceof Sight.Lock lock && hero.bag().contains(lock.key());
    }

    private Optional<Move> explore(Hero hero) {
        Optional<Integer> way = firstStep(room ->
                !doors.containsKey(room) || (obstacles.containsKey(room) && inviting(obstacles.get(room), hero)));
        if (way.isEmpty()) {
            nowhereElse = true;
            // With the guardian found, a hard fight elsewhere would be HP wasted.
            way = obstacles.entrySet().stream()
                    .filter(entry ->
                            entry.getValue() instanceof Sight.Foe foe && style.cost(hero, foe) < Integer.MAX_VALUE)
                    .min(Comparator.comparingInt(entry ->
                            entry.getValue() instanceof Sight.Foe foe && !foe.guardian() ? style.cost(hero, foe) : -1))
                    .flatMap(entry -> firstStep(entry.getKey()::equals));
        }
        return way.map(this::step);
    }

    /** The heading of the first door on the shortest known way to a wanted room. */
    private Optional<Integer> firstStep(Predicate<Integer> wanted) {
        Map<Integer, Integer> reachedBy = new TreeMap<>(Map.of(at, -1));
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(at)); !queue.isEmpty(); ) {
            int room = queue.remove();
            for (int way : doors.getOrDefault(room, List.of())) {
                int next = room + STEPS.get(way);
                int first = room == at ? way : reachedBy.getOrDefault(room, way);
                if (reachedBy.putIfAbsent(next, first) != null) {
                    continue;
                }
                if (wanted.test(next)) {
                    return Optional.of(first);
                }
                if (!obstacles.containsKey(next)) {
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private Move step(int toward) {
        Move move = Move.go(Way.turning(toward - heading));
        heading = toward;
        at += STEPS.get(toward);
        return move;
    }
}
