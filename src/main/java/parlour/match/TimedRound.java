package parlour.match;

import java.time.Instant;
import parlour.core.Round;

/** A round, and when it was played. */
public record TimedRound(Round round, Instant at) {}
