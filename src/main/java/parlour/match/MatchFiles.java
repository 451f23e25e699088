package parlour.match;

import java.nio.file.Path;

/** Reads and writes match files. Calls block, fail with {@link StoreException}, and may come from any thread. */
public interface MatchFiles {
    /** How the name of a match file usually ends. */
    String SUFFIX = ".parlour";

    /** A name for a match's file that no other match's has. */
    static String name(String game, String matchId) {
        return game + "-" + matchId + SUFFIX;
    }

    /** Checks the file's form, limits and checksum, but does not replay it. */
    SavedMatch<?, ?, ?> read(Path file);

    /** Refuses a match that {@link #read} would. */
    void write(SavedMatch<?, ?, ?> match, Path file);

    /** The text that {@link #write} would put in the file. */
    String text(SavedMatch<?, ?, ?> match);
}
