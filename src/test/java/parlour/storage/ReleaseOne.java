package parlour.storage;

import java.nio.file.Path;

/** What release 1 stored and printed. It is never regenerated. */
public final class ReleaseOne {
    public static final Path SAMPLES = Path.of("src/test/resources/parlour/release-1");

    /** Sixty matches of every game and mode, and the free pages of three deleted ones. */
    public static final Path HISTORY = SAMPLES.resolve("history.db");

    private ReleaseOne() {}
}
