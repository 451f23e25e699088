package parlour.core;

/**
 * What a match belongs to.
 *
 * @param kind the sort of owner, such as a games night
 * @param id which one of that kind
 * @param part the match's place in it, in the owner's own terms
 */
public record Ownership(String kind, String id, String part) {}
