package parlour.rivals;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.presets.AllPresets;
import parlour.presets.Rival;

/** Every game's rivals in one order. Progress is not stored: it follows from the matches against them. */
public final class Ladder {
    /** The {@link Ownership#kind} of its matches. The id is the rival's name, and the part is any {@link #markOf mark}. */
    public static final String KIND = "rival";

    private final AllPresets presets;
    private final List<Rival> rivals;

    public Ladder(AllPresets presets) {
        this.presets = presets;
        rivals = presets.games().stream()
                .flatMap(game -> game.rivals().stream())
                .sorted(Comparator.comparingInt(Rival::rung))
                .toList();
    }

    /** In a game for one, the score that the rival made on the same seed, which a win must reach. */
    public static Optional<Integer> markOf(Optional<Ownership> ownership) {
        return ownership
                .map(Ownership::part)
                .filter(part -> part.matches("\\d{1,9}"))
                .map(Integer::valueOf);
    }

    public static boolean won(MatchSummary match) {
        return match.standing().status() == Status.WON_BY_ONE
                && match.standing().score().one() >= markOf(match.ownership()).orElse(Integer.MIN_VALUE);
    }

    /** The highest that they have come to, unless it is the top and is beaten. */
    public static Optional<Rung> next(List<Rung> rungs) {
        return rungs.stream()
                .filter(Rung::open)
                .reduce((lower, higher) -> higher)
                .filter(rung -> !rung.beaten());
    }

    public List<Rival> rivals() {
        return rivals;
    }

    /** From one person's matches on the ladder, oldest first. */
    public List<Rung> progress(List<MatchSummary> played) {
        Map<String, List<MatchSummary>> byRival = played.stream()
                .collect(Collectors.groupingBy(
                        match -> match.ownership().map(Ownership::id).orElse("")));
        Function<Rival, List<MatchSummary>> against = rival -> byRival.getOrDefault(rival.name(), List.of());
        // The highest win counts, so deleting an early match from the history closes nothing.
        int highest = rivals.stream()
                .filter(rival -> against.apply(rival).stream().anyMatch(Ladder::won))
                .mapToInt(Rival::rung)
                .max()
                .orElse(0);
        return rivals.stream()
                .map(rival -> new Rung(rival, rival.rung() <= highest + 1, against.apply(rival)))
                .toList();
    }

    /** In a game for one, it takes the first seed from this one on which the rival wins their own run. */
    public MatchPlan<?, ?, ?> plan(Rival rival, Player person, long seed) {
        for (long tried = seed; ; tried++) {
            MatchPlan<?, ?, ?> plan = presets.of(rival.game()).rivalMatch(rival, person, tried);
            if (plan.rules().seats() == 2) {
                return plan.ownedBy(new Ownership(KIND, rival.name(), ""));
            }
            Standing run = MatchRunner.playOut(Match.unsaved(plan.withLineup(Lineup.of(rival.player()))));
            if (run.status() == Status.WON_BY_ONE) {
                return plan.ownedBy(new Ownership(
                        KIND, rival.name(), Integer.toString(run.score().one())));
            }
        }
    }
}
