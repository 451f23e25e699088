package parlour.match;

import parlour.core.Engine;

/** A match as it comes back from storage. */
public record SavedMatch<S, I, E extends Engine<I>>(Header<S, I, E> header, Recording recording, Standing standing) {}
