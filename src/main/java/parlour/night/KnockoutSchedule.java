package parlour.night;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import parlour.core.BadInput;

/** A knockout's fixtures, which take the night's games in turn. Any byes are in the first round. */
final class KnockoutSchedule {
    private KnockoutSchedule() {}

    static List<Fixture> of(int entrants, int games) {
        List<Fixture> fixtures = new ArrayList<>();
        List<Slot> left = IntStream.range(0, entrants).mapToObj(Slot::of).toList();
        for (int round = 1; left.size() > 1; round++) {
            int through = Integer.highestOneBit(left.size() - 1);
            int byes = 2 * through - left.size();
            Deque<Slot> waiting = new ArrayDeque<>(left);
            List<Slot> next = new ArrayList<>();
            for (int place = 0; place < through; place++) {
                // Odd places take the first byes, so that two who have had one meet only if they must.
                if ((place % 2 == 1 ? place / 2 : through / 2 + place / 2) < byes) {
                    next.add(waiting.remove());
                } else {
                    List<Slot> pair = List.of(waiting.remove(), waiting.remove());
                    Fixture fixture = new Fixture(fixtures.size() + 1, round, fixtures.size() % games, pair);
                    fixtures.add(fixture);
                    next.add(Slot.winnerOf(fixture));
                }
            }
            left = next;
        }
        return fixtures;
    }

    /**
     * With a newcomer who must first beat the holder of a place in a fixture that has not begun: someone who has had a
     * bye if there is one, and otherwise the earliest.
     */
    static List<Fixture> joinedBy(int newcomer, List<Fixture> fixtures, List<Fixture> open, int games) {
        Predicate<Slot> named = slot -> slot.entrant() != null;
        Fixture host = open.stream()
                .filter(fixture -> fixture.slots().stream().anyMatch(named))
                .max(Comparator.comparingInt(Fixture::round))
                .or(() -> open.stream().min(Comparator.comparingInt(Fixture::round)))
                .orElseThrow(() -> new BadInput("bad.night.tooLate"));
        Slot holder = host.slots().stream()
                .filter(named)
                .findFirst()
                .orElse(host.slots().get(1));
        Fixture playIn = new Fixture(
                fixtures.size() + 1, host.round() - 1, fixtures.size() % games, List.of(holder, Slot.of(newcomer)));
        List<Fixture> all = new ArrayList<>(fixtures);
        int place = all.indexOf(host);
        all.set(place, host.replacing(holder, Slot.winnerOf(playIn)));
        all.add(place, playIn);
        return all;
    }
}
