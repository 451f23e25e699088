package parlour.games.dice.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.match.GameContract;
import parlour.match.Tape;

class PushContractTest extends GameContract<PushSetup, PushMove, PushEngine> {
    @Override
    protected Game game() {
        return DiceRules.GAME;
    }

    @Override
    protected MatchPlan<PushSetup, PushMove, PushEngine> anyPlan(Rng rng) {
        return new PushRules().plan(new PushSetup(10 * rng.between(30, 200)), Tape.ANA_AND_BEN, rng.nextLong());
    }

    @Override
    protected Agent<PushMove> anyPlayer(Seat seat, PushEngine engine, Rng rng) {
        return () -> Optional.of(engine.position().canBank() && rng.below(3) == 0 ? PushMove.BANK : PushMove.ROLL);
    }

    @Override
    protected List<PushMove> illegalInputs(PushEngine engine) {
        return engine.position().canBank() ? List.of() : List.of(PushMove.BANK);
    }

    @Override
    protected int steps() {
        return 200;
    }

    @Override
    protected Map<String, MatchPlan<PushSetup, PushMove, PushEngine>> goldenPlans() {
        return Map.of("push", PushRules.plan(Tape.ANA_AND_BEN, 2026));
    }
}
