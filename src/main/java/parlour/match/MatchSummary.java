package parlour.match;

import java.time.Instant;
import parlour.core.Lineup;

/** A stored match as lists and cards show it, which takes no engine. */
public record MatchSummary(String id, String game, Lineup lineup, Instant startedAt, Standing standing) {}
