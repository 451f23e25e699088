package parlour.games.pong.engine;

import java.util.List;
import java.util.Map;
import parlour.core.Agent;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.PongRules;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.bot.Scripted;
import parlour.match.GameContract;
import parlour.match.Plans;
import parlour.match.Tape;

class PongContractTest extends GameContract<PongSetup, Steer, PongEngine> {
    private static final Lineup ANA = Lineup.of(Player.person("Ana"));

    /** In Survival each return scores. */
    @Override
    protected boolean scoresOnlyInRounds() {
        return false;
    }

    @Override
    protected Game game() {
        return PongRules.GAME;
    }

    @Override
    protected MatchPlan<PongSetup, Steer, PongEngine> anyPlan(Rng rng) {
        Mode mode = rng.pick(List.of(Mode.values()));
        return Plans.pong(
                mode == Mode.SURVIVAL ? ANA : Tape.ANA_AND_BEN, Courts.any(rng, mode, rng.below(6)), rng.nextLong());
    }

    @Override
    protected Agent<Steer> anyPlayer(Seat seat, PongEngine engine, Rng rng) {
        return seat == Seat.ONE
                ? Scripted.fidget(engine, rng)
                : Pilot.computer(Level.NORMAL, seat, engine, rng.nextLong());
    }

    @Override
    protected List<Steer> illegalInputs(PongEngine engine) {
        Steer limit = engine.setup().limit();
        return List.of(new Steer(0, limit.y() + 1), new Steer(-limit.x() - 1, 0), new Steer(0, Integer.MIN_VALUE));
    }

    @Override
    protected int steps() {
        return 4_000;
    }

    @Override
    protected Map<String, MatchPlan<PongSetup, Steer, PongEngine>> goldenPlans() {
        return Map.of(
                "classic",
                Plans.pong(Tape.ANA_AND_BEN, Mode.CLASSIC, PongSetup.ENDLESS, 2026),
                "arcade",
                Plans.pong(Tape.ANA_AND_BEN, Mode.ARCADE, 11, 2026),
                "five-free",
                Plans.pong(
                        Tape.ANA_AND_BEN,
                        new PongSetup(Mode.ARCADE, 5, true, 11, Mode.ARCADE.tuning(), false, 0, 0),
                        2026),
                "party",
                Plans.pong(
                        Tape.ANA_AND_BEN,
                        PongSetup.plain(Mode.ARCADE, 21)
                                .withArcadeOptions(3, false, true)
                                .withHandicaps(3, 1),
                        2026),
                "survival",
                Plans.pong(ANA, Mode.SURVIVAL, PongSetup.SURVIVAL_GOAL, 2026),
                "tunnel",
                Plans.pong(Tape.ANA_AND_BEN, Mode.TUNNEL, 11, 2026));
    }
}
