package parlour.terminal;

import parlour.core.Seeds;
import parlour.match.Matches;
import picocli.CommandLine.Option;

/** {@code --seed}, or a fresh seed without it. */
public final class SeedOption {
    private long value = Matches.freshSeed();

    private String text = "";
    private boolean given;

    /** Empty unless the seed was made from text. */
    String text() {
        return text;
    }

    boolean given() {
        return given;
    }

    public long value() {
        return value;
    }

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "A whole number or any text. The same seed plays the same way.")
    void read(String typed) {
        given = true;
        value = Seeds.of(typed);
        text = Seeds.textOf(typed);
    }
}
