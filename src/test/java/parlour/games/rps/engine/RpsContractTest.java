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
import parlour.match.GameContract;
import parlour.match.Plans;

class RpsContractTest extends GameContract<RpsSetup, RpsInput, RpsEngine> {
    @Override
    protected Game game() {
        return RpsRules.GAME;
    }

    @Override
    protected MatchPlan<RpsSetup, RpsInput, RpsEngine> anyPlan(Rng rng) {
        return Plans.rps("Ana", rng.pick(List.of(OpponentKind.values())), rng.below(12), rng.nextLong());
    }

    @Override
    protected Agent<RpsInput> anyPlayer(Seat seat, RpsEngine engine, Rng rng) {
        return () ->
                Optional.of(new RpsInput(seat.pick(RpsInput.Side.HUMAN, RpsInput.Side.COMPUTER), rng.pick(Throw.ALL)));
    }

    @Override
    protected List<RpsInput> illegalInputs(RpsEngine engine) {
        return List.of(
                engine.turn() == RpsInput.Side.HUMAN ? RpsInput.computer(Throw.STONE) : RpsInput.human(Throw.STONE));
    }

    @Override
    protected Map<String, MatchPlan<RpsSetup, RpsInput, RpsEngine>> goldenPlans() {
        return Map.of(
                "classic",
                Plans.rps("Ana", OpponentKind.RANDOM, 7, 2026),
                "creature",
                Plans.rps("Ana", OpponentKind.CREATURE, 3, 2026));
    }
}
