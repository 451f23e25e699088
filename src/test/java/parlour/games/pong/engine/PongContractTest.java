package parlour.games.pong.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.core.Rng;
import parlour.match.GameContract;
import parlour.match.Tape;

class PongContractTest extends GameContract<PongSetup, Controls, PongEngine> {
    @Override
    protected PongGame game() {
        return new PongGame();
    }

    @Override
    protected PongSetup anySetup(Rng rng) {
        return new PongSetup(Tape.ANA_AND_BEN);
    }

    @Override
    protected Supplier<Controls> anyPlayers(PongSetup setup, PongEngine engine, Rng rng) {
        Controls[] held = {Controls.STILL};
        return () -> {
            if (rng.below(25) == 0) {
                held[0] = new Controls(
                        new Steer(0, rng.between(-1, 1) * Field.UNIT), new Steer(0, rng.between(-1, 1) * Field.UNIT));
            }
            return held[0];
        };
    }

    @Override
    protected List<Controls> illegalInputs(PongEngine engine) {
        return List.of(
                new Controls(new Steer(0, 2 * Field.UNIT), Steer.STILL),
                new Controls(Steer.STILL, new Steer(Field.UNIT, 0)));
    }

    @Override
    protected int steps() {
        return 3_000;
    }

    @Override
    protected Map<String, PongSetup> goldenSetups() {
        return Map.of("classic", new PongSetup(Tape.ANA_AND_BEN));
    }
}
