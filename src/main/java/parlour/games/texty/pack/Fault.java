package parlour.games.texty.pack;

/**
 * One thing wrong with a pack. Its text is safe to print, whatever the pack holds.
 *
 * @param line counted from 1, or 0 for the whole file
 */
public record Fault(String file, int line, String cause) {
    public Fault {
        file = Text.harmless(file);
        cause = Text.harmless(cause);
    }

    /** The file, the line and the cause, as one line. */
    public String describe() {
        return line == 0 ? Faults.say("in.file", file, cause) : Faults.say("at.line", file, line, cause);
    }
}
