package parlour.games.dice.engine;

import parlour.core.Count;

/** How many rounds are played. */
public record DiceSetup(int rounds) {
    public static final Count ROUNDS = new Count("bad.rounds", 1, 10_000);
    public static final int USUAL_ROUNDS = 10;

    public DiceSetup {

        ROUNDS.checked(rounds);
    }
}
