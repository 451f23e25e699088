package parlour.games.rps.bot;

/** What a throw is measured from, so that "again" or "one up" is the same pattern whichever throw it starts at. */
public enum Anchor {
    NONE,
    THEIR_LAST,
    OWN_LAST
}
