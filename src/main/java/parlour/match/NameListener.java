package parlour.match;

/** For whatever remembers people's names outside the history. It is told on the storage thread. */
public interface NameListener {
    void renamed(String from, String to);

    /** The history has been cleared. */
    default void allForgotten() {}
}
