package parlour.games.texty.narration;

/** What the screen should do after a line, besides showing what was said. */
public enum Reply {
    NONE,
    /** Draw the map. */
    MAP,
    /** Save and leave. */
    QUIT
}
