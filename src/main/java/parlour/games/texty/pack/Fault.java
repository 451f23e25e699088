package parlour.games.texty.pack;

/**
 * One thing wrong with a pack. Its text is safe to print, whatever the pack holds.
 *
 * @param line counted from 1, or 0 for the whole file
 * @param cell its place in the row from 0, or {@link #WHOLE_ROW}
 * @param advice the cause for someone who sees the editor, and not the files
 */
public record Fault(String file, int line, int cell, String cause, String advice) {
    public static final int WHOLE_ROW = -1;

    public Fault {
        file = Text.harmless(file);
        cause = Text.harmless(cause);
        advice = Text.harmless(advice);
    }

    /** The file, the line and the cause, as one line. */
    public String describe() {
        return line == 0 ? Faults.say("in.file", file, cause) : Faults.say("at.line", file, line, cause);
    }
}
