package parlour.games.pong.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.bot.Scripted;
import parlour.match.GameContract;
import parlour.match.Tape;

class PongContractTest extends GameContract<PongSetup, Controls, PongEngine> {
    @Override
    protected PongGame game() {
        return new PongGame();
    }

    @Override
    protected PongSetup anySetup(Rng rng) {
        return Courts.any(rng, rng.pick(List.of(Mode.values())), rng.below(6));
    }

    @Override
    protected Supplier<Controls> anyPlayers(PongSetup setup, PongEngine engine, Rng rng) {
        Pilot a = Scripted.fidget(engine, rng);
        Pilot b = Pilot.computer(Level.NORMAL, Seat.TWO, engine, rng.nextLong());
        return () -> new Controls(a.steer(), b.steer());
    }

    @Override
    protected List<Controls> illegalInputs(PongEngine engine) {
        Steer limit = engine.setup().limit();
        return List.of(
                new Controls(new Steer(0, limit.y() + 1), Steer.STILL),
                new Controls(Steer.STILL, new Steer(-limit.x() - 1, 0)),
                new Controls(Steer.STILL, new Steer(0, Integer.MIN_VALUE)));
    }

    @Override
    protected int steps() {
        return 4_000;
    }

    @Override
    protected Map<String, PongSetup> goldenSetups() {
        return Map.of(
                "classic", PongSetup.plain(Tape.ANA_AND_BEN, Mode.CLASSIC, PongSetup.ENDLESS),
                "arcade", PongSetup.plain(Tape.ANA_AND_BEN, Mode.ARCADE, 11),
                "five-free", new PongSetup(Tape.ANA_AND_BEN, Mode.ARCADE, 5, true, 11, Mode.ARCADE.tuning()),
                "tunnel", PongSetup.plain(Tape.ANA_AND_BEN, Mode.TUNNEL, 11));
    }
}
