package parlour.games.dice.engine;

import java.util.Objects;
import parlour.core.Count;
import parlour.core.Lineup;

/** Who plays, and for how many rounds. */
public record DiceSetup(Lineup players, int rounds) {
    public static final Count ROUNDS = new Count("bad.rounds", 1, 10_000);
    public static final int USUAL_ROUNDS = 10;

    /** The computer player's name. There is only one, since a roll leaves nothing to decide. */
    public static final String COMPUTER = "Computer";

    public DiceSetup {
        Objects.requireNonNull(players);
        ROUNDS.checked(rounds);
    }
}
