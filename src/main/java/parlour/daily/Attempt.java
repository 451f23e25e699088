package parlour.daily;

import java.util.List;
import java.util.Optional;

/** One person's first attempt at a date's challenge, as far as it has come. */
public record Attempt(String person, List<Leg> legs) {
    public int points() {
        return legs.stream().mapToInt(leg -> leg.points().orElse(0)).sum();
    }

    public boolean begun() {
        return legs.stream().anyMatch(leg -> leg.match().isPresent());
    }

    /** Empty once it is complete. */
    public Optional<Leg> next() {
        return legs.stream().filter(leg -> !leg.finished()).findFirst();
    }

    public boolean complete() {
        return next().isEmpty();
    }

    public int legsFinished() {
        return (int) legs.stream().filter(Leg::finished).count();
    }
}
