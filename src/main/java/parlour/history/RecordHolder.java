package parlour.history;

/** A record, and the match in which it was first set. */
public record RecordHolder(RecordKind kind, long value, PlayedMatch match) {}
