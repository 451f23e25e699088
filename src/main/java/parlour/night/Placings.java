package parlour.night;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ranks a night's entrants. */
public final class Placings {
    /** Sums of margins that differ by less are the same, but for rounding. */
    private static final double MARGIN_STEPS = 1e6;

    private final NightResults results;
    private final List<Integer> entrants;
    private final List<Meeting> meetings = new ArrayList<>();

    /** One entrant's side of a settled fixture, or of two runs compared. Its points are 2, 1 or 0. */
    private record Meeting(int entrant, int opponent, int points, double margin) {}

    private Placings(NightResults results) {
        this.results = results;
        entrants = IntStream.range(0, results.night().entrants().size()).boxed().toList();
        List<FixtureResult> settled =
                results.all().stream().filter(FixtureResult::settled).toList();
        for (FixtureResult result : settled) {
            if (result.entrants().size() == 2) {
                addDuel(result);
            } else {
                settled.stream()
                        .filter(other ->
                                other.fixture().game() == result.fixture().game() && !other.equals(result))
                        .forEach(other -> addRun(result, other));
            }
        }
    }

    /** The first place first. */
    public static List<Placing> of(NightResults results) {
        return new Placings(results).ranked();
    }

    private List<Placing> ranked() {
        Comparator<Integer> better = results.night().format() == NightFormat.LEAGUE
                ? Comparator.comparingInt(this::points)
                        .thenComparingInt(this::pointsAmongEquals)
                        .thenComparingLong(this::margins)
                : Comparator.comparingInt(entrant -> -winsShortOfTheCup(entrant));
        return entrants.stream()
                .map(entrant -> new Placing(
                        1
                                + (int) entrants.stream()
                                        .filter(other -> better.compare(other, entrant) > 0)
                                        .count(),
                        entrant,
                        count(entrant, 2),
                        count(entrant, 1),
                        count(entrant, 0)))
                .sorted(Comparator.comparingInt(Placing::place))
                .toList();
    }

    private void addDuel(FixtureResult result) {
        int nobodyWon = result.state() == FixtureResult.State.PLAYED ? 1 : 0;
        for (int side = 0; side < 2; side++) {
            int entrant = result.entrants().get(side);
            meetings.add(new Meeting(
                    entrant,
                    result.entrants().get(1 - side),
                    result.winner().map(winner -> winner == entrant ? 2 : 0).orElse(nobodyWon),
                    result.finished().stream()
                            .limit(1)
                            .mapToDouble(match -> match.marginOf(entrant))
                            .sum()));
        }
    }

    /** Any run beats that of someone who left without making theirs. */
    private void addRun(FixtureResult own, FixtureResult other) {
        Optional<NightMatch> run = own.finished().stream().findFirst();
        Optional<NightMatch> otherRun = other.finished().stream().findFirst();
        int points = run.isEmpty() ? 0 : 2;
        double margin = 0;
        if (run.isPresent() && otherRun.isPresent()) {
            points = 1 + Integer.signum(NightMatch.BY_RUN.compare(run.get(), otherRun.get()));
            margin = (run.get().margin() - otherRun.get().margin()) / 2;
        }
        meetings.add(new Meeting(own.entrants().get(0), other.entrants().get(0), points, margin));
    }

    private Stream<Meeting> meetingsOf(int entrant) {
        return meetings.stream().filter(meeting -> meeting.entrant() == entrant);
    }

    private int count(int entrant, int points) {
        return (int) meetingsOf(entrant)
                .filter(meeting -> meeting.points() == points)
                .count();
    }

    private int points(int entrant) {
        return meetingsOf(entrant).mapToInt(Meeting::points).sum();
    }

    private int pointsAmongEquals(int entrant) {
        return meetingsOf(entrant)
                .filter(meeting -> points(meeting.opponent()) == points(entrant))
                .mapToInt(Meeting::points)
                .sum();
    }

    private long margins(int entrant) {
        return Math.round(meetingsOf(entrant).mapToDouble(Meeting::margin).sum() * MARGIN_STEPS);
    }

    /** From the fixture that put them out; 0 if none has. */
    private int winsShortOfTheCup(int entrant) {
        return results.all().stream()
                .filter(result -> result.entrants().contains(entrant)
                        && result.winner().filter(winner -> winner != entrant).isPresent())
                .mapToInt(result -> winsFrom(result.fixture()))
                .findFirst()
                .orElse(0);
    }

    private int winsFrom(Fixture fixture) {
        return 1
                + results.night().fixtures().stream()
                        .filter(next -> next.slots().contains(Slot.winnerOf(fixture)))
                        .mapToInt(this::winsFrom)
                        .findFirst()
                        .orElse(0);
    }
}
