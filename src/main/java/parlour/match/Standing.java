package parlour.match;

import parlour.core.Score;

/**
 * How far a match has come, and how it ended if it has.
 *
 * @param forfeit whether the loser gave it up
 */
public record Standing(Status status, boolean forfeit, long steps, int rounds, Score score, long checksum) {}
