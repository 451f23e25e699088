package parlour.core;

/** Something that an input made happen: a bounce, a throw, a finished round. */
public interface Event {
    /** An event that adds a row to the history. */
    interface RoundEnded extends Event {
        Round round();
    }
}
