package parlour.games.dice.engine;

import java.util.List;
import java.util.Map;
import parlour.core.Agent;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.match.GameContract;
import parlour.match.Plans;
import parlour.match.Tape;

class DiceContractTest extends GameContract<DiceSetup, DiceInput, DiceEngine> {
    @Override
    protected Game game() {
        return DiceRules.GAME;
    }

    @Override
    protected MatchPlan<DiceSetup, DiceInput, DiceEngine> anyPlan(Rng rng) {
        return Plans.dice(Tape.ANA_AND_BEN, rng.between(1, 80), rng.nextLong());
    }

    @Override
    protected Agent<DiceInput> anyPlayer(Seat seat, DiceEngine engine, Rng rng) {
        return DiceRules.BOTH_ROLL.get(seat);
    }

    @Override
    protected List<DiceInput> illegalInputs(DiceEngine engine) {
        return List.of();
    }

    @Override
    protected Map<String, MatchPlan<DiceSetup, DiceInput, DiceEngine>> goldenPlans() {
        return Map.of("classic", Plans.dice(Tape.ANA_AND_BEN, 30, 2026));
    }
}
