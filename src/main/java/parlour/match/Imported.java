package parlour.match;

/**
 * What importing a match file came to.
 *
 * @param matchId the match's id in this history
 * @param added false if the history already had all that is in the file
 */
public record Imported(String matchId, String game, boolean added) {}
