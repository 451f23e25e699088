package parlour.terminal;

/** A picocli mixin that describes a new match. */
public interface SetupOptions<S> {
    /** The setup, with defaults for what was not given. Throws {@code BadInput} if the options do not fit together. */
    S setup(long seed);
}
