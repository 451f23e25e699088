package parlour.night;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every pair once, in an order that keeps nobody waiting long, even when it is played several times over. */
final class RoundRobin {
    /** Two entrants, the lower first. */
    record Pair(int low, int high) {
        static Pair of(int one, int other) {
            return new Pair(Math.min(one, other), Math.max(one, other));
        }

        boolean has(int entrant) {
            return low == entrant || high == entrant;
        }
    }

    private final int entrants;
    private final List<Pair> order = new ArrayList<>();

    private RoundRobin(int entrants) {
        this.entrants = entrants;
    }

    /** Each {@code entrants / 2} in a row are a round, in which nobody plays twice. */
    static List<Pair> of(int entrants) {
        RoundRobin robin = new RoundRobin(entrants);
        if (entrants % 2 == 0) {
            robin.turnCircle();
        } else if (!robin.search()) {
            throw new IllegalArgumentException("No fair order for " + entrants);
        }
        return robin.order;
    }

    /** The circle method: the last entrant stays put, and the rest move round by one each round. */
    private void turnCircle() {
        int circle = entrants - 1;
        for (int round = 0; round < circle; round++) {
            order.add(Pair.of(round, circle));
            for (int step = 1; step < entrants / 2; step++) {
                order.add(Pair.of((round + step) % circle, Math.floorMod(round - step, circle)));
            }
        }
    }

    /** With an odd number the circle method would keep each in turn out for nearly two rounds. */
    private boolean search() {
        if (order.size() == entrants * (entrants - 1) / 2) {
            List<Pair> twice = Stream.concat(order.stream(), order.stream()).toList();
            return IntStream.rangeClosed(order.size(), twice.size()).allMatch(end -> isFair(twice.subList(0, end)));
        }
        for (Pair pair : candidates()) {
            order.add(pair);
            if (isFair(order) && search()) {
                return true;
            }
            order.remove(order.size() - 1);
        }
        return false;
    }

    /** The pairs that are free to meet next, those who have waited longest first. */
    private List<Pair> candidates() {
        int inThisRound = order.size() % (entrants / 2);
        List<Integer> free = IntStream.range(0, entrants)
                .filter(entrant -> waited(order, entrant) >= inThisRound)
                .boxed()
                .sorted(Comparator.comparingInt(entrant -> -waited(order, entrant)))
                .toList();
        return IntStream.range(0, free.size())
                .boxed()
                .flatMap(first ->
                        free.subList(first + 1, free.size()).stream().map(second -> Pair.of(free.get(first), second)))
                .filter(pair -> !order.contains(pair))
                .toList();
    }

    private boolean isFair(List<Pair> played) {
        return IntStream.range(0, entrants).allMatch(entrant -> waited(played, entrant) <= (entrants + 1) / 2);
    }

    private static int waited(List<Pair> played, int entrant) {
        int matches = 0;
        while (matches < played.size()
                && !played.get(played.size() - 1 - matches).has(entrant)) {
            matches++;
        }
        return matches;
    }
}
