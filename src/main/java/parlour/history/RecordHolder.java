package parlour.history;

/**
 * A record, and the match in which it was first set.
 *
 * @param round the round that set it, or 0 for a record of the whole match
 */
public record RecordHolder(RecordKind kind, long value, PlayedMatch match, int round) {}
