package parlour.games.rps.terminal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.core.Count;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.terminal.Choices;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Option;

/** The options that describe a match of Scissor Stone Cloth. */
final class RpsOptions implements SetupOptions {
    @Option(
            names = "--opponent",
            paramLabel = "NAME",
            description = "The computer player: random (the default), creature, reader or oracle.")
    private @Nullable String opponent;

    @Option(
            names = "--first-to",
            paramLabel = "N",
            description = "Stop when a side has won N rounds (default: endless).")
    private @Nullable String firstTo;

    @Option(
            names = {"--player", "--player1"},
            paramLabel = "NAME",
            description = "Your name (default: Player 1).")
    private String player = "Player 1";

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        Player computer = kind(Objects.requireNonNullElse(opponent, "random")).player(seed);
        return new RpsRules().plan(setup(), Lineup.of(person(), computer), seed);
    }

    boolean namesAnOpponent() {
        return opponent != null;
    }

    Player person() {
        return Player.person(player);
    }

    RpsSetup setup() {
        return new RpsSetup(firstTo == null ? RpsSetup.ENDLESS : Count.TARGET.parse(firstTo));
    }

    static OpponentKind kind(String typed) {
        return Choices.read("--opponent", typed, List.of(OpponentKind.values()), Choices::word);
    }
}
