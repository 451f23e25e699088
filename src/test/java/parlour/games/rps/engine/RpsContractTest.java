package parlour.games.rps.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.core.Rng;
import parlour.match.GameContract;

class RpsContractTest extends GameContract<RpsSetup, Move, RpsEngine> {
    @Override
    protected RpsGame game() {
        return new RpsGame();
    }

    @Override
    protected RpsSetup anySetup(Rng rng) {
        return RpsSetup.of("Ana", rng.pick(List.of(Rival.values())), rng.below(12), rng.nextLong());
    }

    @Override
    protected Supplier<Move> anyPlayers(RpsSetup setup, RpsEngine engine, Rng rng) {
        return () -> new Move(engine.turn(), rng.pick(Throw.ALL));
    }

    @Override
    protected List<Move> illegalInputs(RpsEngine engine) {
        return List.of(engine.turn() == Move.Side.HUMAN ? Move.computer(Throw.STONE) : Move.human(Throw.STONE));
    }

    @Override
    protected Map<String, RpsSetup> goldenSetups() {
        return Map.of(
                "classic",
                new RpsSetup("Ana", Rival.RANDOM, 7),
                "creature",
                new RpsSetup("Ana", Rival.CREATURE, 3, Habit.ECHO));
    }
}
