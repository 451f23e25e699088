package parlour.terminal;

import parlour.core.Lineup;
import parlour.core.Player;
import picocli.CommandLine.Option;

/** The names of two people. */
public final class PlayerOptions {
    @Option(names = "--player1", paramLabel = "NAME", description = "The first player's name (default: Player 1).")
    private String one = "Player 1";

    @Option(names = "--player2", paramLabel = "NAME", description = "The second player's name (default: Player 2).")
    private String two = "Player 2";

    public Lineup lineup() {
        return new Lineup(Player.person(one), Player.person(two));
    }
}
