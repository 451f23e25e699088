package parlour.daily;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.core.Seeds;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.presets.AllPresets;
import parlour.presets.Twist;

/** One date's challenge: a leg of each game. Nothing but the date goes into it, and a released date never changes. */
public record Challenge(LocalDate date, AllPresets presets) {
    /** The {@link Ownership#kind} of a first attempt's matches. The id is the date, and the part is the game. */
    public static final String KIND = "daily";

    public static final int POINTS_A_LEG = 25;

    /** Luck alone can shut a good player out. */
    private static final int LEAST = 4;

    private static final int LEAST_FOR_A_WIN = 15;
    private static final int MOST_WITHOUT_A_WIN = 12;

    /** Strictly as 2026-12-31, in every locale. */
    public static Optional<LocalDate> parseDate(String text) {
        try {
            return Optional.of(LocalDate.parse(text.strip()));
        } catch (DateTimeParseException impossible) {
            return Optional.empty();
        }
    }

    /** Empty unless the match is a leg of a first attempt. */
    public static Optional<LocalDate> dateOf(MatchSummary match) {
        return match.ownership().filter(owner -> owner.kind().equals(KIND)).flatMap(owner -> parseDate(owner.id()));
    }

    public Twist twist() {
        return Twist.on(date.getDayOfWeek());
    }

    public int mostPoints() {
        return POINTS_A_LEG * presets.games().size();
    }

    /** The leg as an ordinary match, which counts for nothing. */
    public MatchPlan<?, ?, ?> practice(String game, Player person) {
        long seed = Seeds.shortOne(Rng.stream(date.toEpochDay(), "daily " + game));
        return presets.of(game).dailyLeg(twist(), person, seed);
    }

    public MatchPlan<?, ?, ?> attempt(String game, Player person) {
        return practice(game, person).ownedBy(new Ownership(KIND, date.toString(), game));
    }

    /** For a finished leg. */
    public int points(String game, Standing ended) {
        double margin = presets.of(game).margin(ended);
        return (int)
                (ended.status() == Status.WON_BY_ONE
                        ? Math.round(LEAST_FOR_A_WIN + (POINTS_A_LEG - LEAST_FOR_A_WIN) * Math.max(0, margin))
                        : Math.round(MOST_WITHOUT_A_WIN + (MOST_WITHOUT_A_WIN - LEAST) * Math.min(0, margin)));
    }

    /** From one person's matches of this date, oldest first. Of two in one game, the first counts. */
    public Attempt attemptOf(String person, List<MatchSummary> played) {
        List<Leg> legs = new ArrayList<>();
        for (String game : presets.ids()) {
            Optional<MatchSummary> first = played.stream()
                    .filter(match ->
                            match.game().equals(game) && match.standing().status() != Status.ABANDONED)
                    .findFirst();
            legs.add(new Leg(
                    game,
                    first,
                    first.map(MatchSummary::standing)
                            .filter(standing -> standing.status() != Status.UNFINISHED)
                            .map(ended -> points(game, ended))));
        }
        return new Attempt(person, legs);
    }

    /** Everyone's, the best first, from all the matches of this date. */
    public List<Attempt> attempts(List<MatchSummary> played) {
        return played.stream()
                .collect(Collectors.groupingBy(
                        match -> match.lineup().in(Seat.ONE).id()))
                .values()
                .stream()
                .map(own -> attemptOf(own.get(0).lineup().name(Seat.ONE), own))
                .sorted(Comparator.comparingInt(Attempt::points).reversed().thenComparing(Attempt::person))
                .toList();
    }
}
