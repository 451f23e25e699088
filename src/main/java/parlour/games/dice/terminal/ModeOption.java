package parlour.games.dice.terminal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.games.dice.DiceMode;
import parlour.terminal.Choices;
import picocli.CommandLine.Option;

/** {@code --mode}, for Dice's commands. */
final class ModeOption {
    @Option(names = "--mode", paramLabel = "MODE", description = "classic (the default), or push for Push Your Luck.")
    private String mode = "classic";

    boolean isPush() {
        return Choices.read("--mode", mode, List.of(DiceMode.CLASSIC, DiceMode.PUSH), Choices::word) == DiceMode.PUSH;
    }

    /** Refuses an option that the mode would ignore. {@code typed} is null if it was not given. */
    void requireAbsent(String option, @Nullable String typed) {
        if (typed != null) {
            throw new BadInput("bad.otherMode", option, isPush() ? "classic" : "push");
        }
    }
}
