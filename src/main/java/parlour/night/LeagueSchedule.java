package parlour.night;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A league's fixtures: each pair once in each game for two, and one run each of a game for one. */
final class LeagueSchedule {
    private final List<Fixture> fixtures = new ArrayList<>();
    private int round;

    private LeagueSchedule() {}

    static List<Fixture> of(int entrants, List<NightGame> games) {
        List<Integer> duels = indices(games, false);
        List<RoundRobin.Pair> pairs = RoundRobin.of(entrants);
        int perRound = entrants / 2;
        int perPass = pairs.size() / perRound;
        int rounds = perPass * duels.size();
        LeagueSchedule league = new LeagueSchedule();
        List<Integer> running = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            // A pair meets in the same round of each pass, and so in each game once.
            int turn = (round / perPass + round % perPass) % duels.size();
            int first = round % perPass * perRound;
            league.round++;
            for (RoundRobin.Pair pair : pairs.subList(first, first + perRound)) {
                league.add(duels.get(turn), seated(pair, turn));
            }
            league.addRuns(games, running, entrants, entrants * (round + 1) / rounds);
        }
        league.addRuns(games, running, entrants, entrants);
        return league.fixtures;
    }

    /** With a newcomer's fixtures spread among those that are still to be played. */
    static List<Fixture> joinedBy(int newcomer, List<Fixture> fixtures, int played, List<NightGame> games) {
        List<Integer> duels = indices(games, false);
        LeagueSchedule late = new LeagueSchedule();
        for (int turn = 0; turn < duels.size() * newcomer; turn++) {
            int opponent = turn % newcomer;
            int game = (turn / newcomer + opponent) % duels.size();
            late.add(duels.get(game), seated(RoundRobin.Pair.of(opponent, newcomer), game));
        }
        indices(games, true).forEach(game -> late.add(game, List.of(Slot.of(newcomer))));

        List<Fixture> all = new ArrayList<>(fixtures);
        // The match that is on the board stays next.
        int first = Math.min(played + 1, fixtures.size());
        int left = fixtures.size() - first;
        for (int i = 0; i < late.fixtures.size(); i++) {
            Fixture extra = late.fixtures.get(i);
            int place = first + i + i * left / late.fixtures.size();
            int round = all.get(Math.min(place, all.size() - 1)).round();
            all.add(place, new Fixture(fixtures.size() + extra.number(), round, extra.game(), extra.slots()));
        }
        return all;
    }

    /** Runs are long, so they come one at a time between the rounds, each for whoever has waited longest. */
    private void addRuns(List<NightGame> games, List<Integer> done, int entrants, int due) {
        while (done.size() < due) {
            int next = IntStream.range(0, entrants)
                    .boxed()
                    .filter(entrant -> !done.contains(entrant))
                    .min(Comparator.comparingInt(this::lastPlayed))
                    .orElseThrow();
            done.add(next);
            for (int game : indices(games, true)) {
                round++;
                add(game, List.of(Slot.of(next)));
            }
        }
    }

    private int lastPlayed(int entrant) {
        return fixtures.stream()
                .filter(fixture -> fixture.slots().contains(Slot.of(entrant)))
                .mapToInt(Fixture::number)
                .max()
                .orElse(0);
    }

    private void add(int game, List<Slot> slots) {
        fixtures.add(new Fixture(fixtures.size() + 1, round, game, slots));
    }

    /** By parity, which gives everyone each seat half the time, and the other way round in the next game. */
    private static List<Slot> seated(RoundRobin.Pair pair, int game) {
        Slot low = Slot.of(pair.low());
        Slot high = Slot.of(pair.high());
        return (pair.low() + pair.high() + game) % 2 == 1 ? List.of(low, high) : List.of(high, low);
    }

    private static List<Integer> indices(List<NightGame> games, boolean solo) {
        return IntStream.range(0, games.size())
                .filter(game -> games.get(game).solo() == solo)
                .boxed()
                .toList();
    }
}
