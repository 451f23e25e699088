package parlour.games.dice.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.core.Rng;
import parlour.match.GameContract;
import parlour.match.Tape;

class DiceContractTest extends GameContract<DiceSetup, DiceInput, DiceEngine> {
    @Override
    protected DiceGame game() {
        return new DiceGame();
    }

    @Override
    protected DiceSetup anySetup(Rng rng) {
        return new DiceSetup(Tape.ANA_AND_BEN, rng.between(1, 80));
    }

    @Override
    protected Supplier<DiceInput> anyPlayers(DiceSetup setup, DiceEngine engine, Rng rng) {
        return () -> DiceInput.ROLL;
    }

    @Override
    protected List<DiceInput> illegalInputs(DiceEngine engine) {
        return List.of();
    }

    @Override
    protected Map<String, DiceSetup> goldenSetups() {
        return Map.of("classic", new DiceSetup(Tape.ANA_AND_BEN, 30));
    }
}
