package parlour.history;

/** A record, and the match in which it was first set. */
public record Best(Feat feat, long value, PlayedMatch match) {}
