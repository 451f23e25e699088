package parlour.match;

import parlour.core.Score;

/** How far a match has come, and how it ended if it has. */
public record Standing(Status status, long steps, int rounds, Score score, long checksum) {
    Standing with(Status other) {
        return new Standing(other, steps, rounds, score, checksum);
    }
}
