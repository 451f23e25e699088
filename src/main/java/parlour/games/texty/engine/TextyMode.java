package parlour.games.texty.engine;

/** The two ways to play, in the order in which the window offers them. */
public enum TextyMode {
    ADVENTURE,
    CLASSIC
}
