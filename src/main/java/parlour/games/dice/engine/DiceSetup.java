package parlour.games.dice.engine;

import java.util.Objects;
import parlour.core.Count;
import parlour.core.Lineup;

/** Who plays, and for how many rounds. */
public record DiceSetup(Lineup players, int rounds) {
    public static final Count ROUNDS = new Count("bad.rounds", 1, 10_000);
    public static final int USUAL_ROUNDS = 10;

    public DiceSetup {
        Objects.requireNonNull(players);
        ROUNDS.checked(rounds);
    }
}
