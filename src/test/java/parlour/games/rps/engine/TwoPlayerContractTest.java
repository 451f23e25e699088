package parlour.games.rps.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Agent;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.rps.RpsRules;
import parlour.games.rps.TwoPlayerRules;
import parlour.match.GameContract;
import parlour.match.Tape;

class TwoPlayerContractTest extends GameContract<RpsSetup, Throw, TwoPlayerEngine> {
    @Override
    protected Game game() {
        return RpsRules.GAME;
    }

    @Override
    protected MatchPlan<RpsSetup, Throw, TwoPlayerEngine> anyPlan(Rng rng) {
        return new TwoPlayerRules().plan(new RpsSetup(rng.below(12)), Tape.ANA_AND_BEN, rng.nextLong());
    }

    @Override
    protected Agent<Throw> anyPlayer(Seat seat, TwoPlayerEngine engine, Rng rng) {
        return () -> Optional.of(rng.pick(Throw.ALL));
    }

    @Override
    protected List<Throw> illegalInputs(TwoPlayerEngine engine) {
        return List.of();
    }

    @Override
    protected Map<String, MatchPlan<RpsSetup, Throw, TwoPlayerEngine>> goldenPlans() {
        return Map.of("two-player", new TwoPlayerRules().plan(new RpsSetup(9), Tape.ANA_AND_BEN, 2026));
    }
}
