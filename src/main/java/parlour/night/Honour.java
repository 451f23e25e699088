package parlour.night;

/**
 * Something worth remembering from a night, in words.
 *
 * @param round where in its match to watch from, counted from 1
 */
public record Honour(String title, String detail, String matchId, int round) {}
