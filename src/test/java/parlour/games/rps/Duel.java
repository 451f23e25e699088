package parlour.games.rps;

import java.util.Map;
import parlour.core.Seat;
import parlour.games.rps.engine.Move;
import parlour.games.rps.engine.RpsEngine;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.match.Match;
import parlour.match.MatchRunner;

/** Throws for the person, against the match's computer. */
public final class Duel {
    private final MatchRunner<RpsSetup, Move, RpsEngine> runner;

    private final Mind mind;

    public Duel(Match<RpsSetup, Move, RpsEngine> match) {
        mind = new Mind(match);
        runner = new MatchRunner<>(match, Map.of(Seat.TWO, mind));
        runner.run();
    }

    public Mind mind() {
        return mind;
    }

    public void play(Throw shape) {
        runner.play(Seat.ONE, Move.human(shape));
    }
}
